// The exact solver for claims: can the player on lead take every remaining trick?
#pragma once

#include <span>

#include "cards/holdings.h"
#include "cards/trick_rules.h"

namespace feltwork::cards {

// With open hands, all of one size: whether the leader has an order of play that takes each trick
// with the leader's own card, whatever the others do, the partner among them.
bool takes_every_trick(const TrickRules& rules, CardSet leader, std::span<const CardSet> others);

// Whether that holds however the cards that the leader has not seen may lie. The answer depends on the
// leader's knowledge alone, so offering a claim gives nothing away.
bool surely_takes_every_trick(const TrickRules& rules, CardSet leader, std::span<const Holding> others);

}  // namespace feltwork::cards
