// Guessing at what a seat has not seen.
#pragma once

#include "rules/game.h"

namespace feltwork::rules {

// A playable game that agrees with the view, with every unknown value drawn afresh from the game's decks
// and domains. What the seat could remember, such as who has no hearts, is in the view's tree.
// Throws if an unknown value has no domain.
Game sample(const Game& view, Generator& generator);

}  // namespace feltwork::rules
