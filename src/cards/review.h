// Going over a finished deal with the solver, to find the cards that cost points.
#pragma once

#include "rules/advice.h"
#include "world/tree.h"

namespace feltwork::cards {

// Whether every card of the deck lies among the tricks, with its face known and the seat that held it, and
// all were played by the rules as they now stand.
bool is_played_out(const world::Tree& view);

// Of such a deal, the dearest first.
std::vector<rules::Slip> slips_in(const world::Tree& view, int last_trick_points);

}  // namespace feltwork::cards
