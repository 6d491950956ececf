// Going over a finished deal with the solver, to find the cards that cost points.
#pragma once

#include "rules/advice.h"
#include "world/tree.h"

namespace feltwork::cards {

// Whether every card of the deck lies among the tricks, with its face known and the seat that held it.
bool is_played_out(const world::Tree& view);

// The dearest first. A deal in which someone broke the rules of play has none.
std::vector<rules::Slip> slips_in(const world::Tree& view, int last_trick_points);

}  // namespace feltwork::cards
