// Gathers a game's marked pieces, and the boards that they stand on.
#pragma once

#include <filesystem>

#include "print/miniatures.h"
#include "world/json.h"

namespace feltwork::rules {
struct Definition;
}

namespace feltwork::print {

// A board comes as a match starts with it, once for each look that a single house rule gives it. Without a
// marked piece there is nothing.
Miniatures game_miniatures(const rules::Definition& game, const std::filesystem::path& folder,
                           const json::object& texts);

}  // namespace feltwork::print
