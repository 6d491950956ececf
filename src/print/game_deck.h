// Gathers what a deck's cards show: from the standard pack, or from a game and its folder.
#pragma once

#include <filesystem>

#include "print/deck.h"

namespace feltwork::rules {
struct Definition;
}

namespace feltwork::print {

Deck standard_deck();

// With its names in this language where the game has them, and otherwise in English. Throws a
// std::logic_error if the game has no cards, or more than there are markers for.
Deck game_deck(const rules::Definition& game, const std::filesystem::path& folder,
               const std::string& language);

}  // namespace feltwork::print
