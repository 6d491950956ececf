// Gathers the markers of a game's models, and their titles.
#pragma once

#include <filesystem>

#include "print/prop_kit.h"
#include "world/json.h"
#include "world/tree.h"

namespace feltwork::rules {
struct Definition;
}

namespace feltwork::print {

// From a game's tree as it is set up. Throws a std::invalid_argument at an id that is not for models.
std::vector<TitledMarker> model_markers(const world::Tree& game, const json::object& texts);

// With its titles in this language where the game has them, and otherwise in English.
PropKit game_props(const rules::Definition& game, const std::filesystem::path& folder,
                   const std::string& language);

}  // namespace feltwork::print
