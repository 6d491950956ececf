// A whole game as JSON: `files` holds its texts, and `media` its other files in Base64.
#pragma once

#include "table/catalog.h"

namespace feltwork::studio {

json::object read_bundle(const std::filesystem::path& folder);

// Makes the folder hold this game and no other game file. What it replaces or takes away is first copied to
// a numbered folder in `.before`. Its `assets`, and files that are no part of a game, are left alone.
void write_bundle(const json::object& bundle, const std::filesystem::path& folder);

}  // namespace feltwork::studio
