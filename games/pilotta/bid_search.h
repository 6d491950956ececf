// The strong bot's bidding: each choice is tried in guesses at the other hands, through the rest of the
// auction and the play to the score.
#pragma once

#include "rules/advice.h"
#include "rules/generator.h"
#include "world/tree.h"

namespace feltwork::pilotta {

// One of the offers to bid, to enter a contract, to close or to pass. Nothing if the seat's hand is unknown.
std::optional<rules::Advice> bid_by_search(const world::Tree& view, world::Seat seat,
                                           const rules::Actions& offers, rules::Effort effort,
                                           rules::Generator& generator);

}  // namespace feltwork::pilotta
