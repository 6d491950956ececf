// Claims: is the player on lead sure of every remaining trick?
#pragma once

#include "cards/holdings.h"
#include "cards/position.h"

namespace feltwork::cards {

using Others = std::array<Holding, places - 1>;  // in the order of play

// Whether the solver finds so however the cards that the leader has not seen may lie. The answer depends on
// the leader's knowledge alone, so offering a claim gives nothing away.
bool surely_takes_every_trick(const TrickRules& rules, CardSet leader, const Others& others);

}  // namespace feltwork::cards
