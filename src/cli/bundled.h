// The games and files that come with the program.
#pragma once

#include <filesystem>

#include "table/catalog.h"

namespace feltwork::cli {

// share/feltwork, beside the folder that holds the program.
std::filesystem::path share_folder();

// Every built-in step, and the games in this folder.
table::Catalog bundled_catalog(const std::filesystem::path& games = share_folder() / "games");

}  // namespace feltwork::cli
