// The moves that anyone at the table may tap for a seat. They are worked out on a spectator's view.
#pragma once

#include "table/state.h"

namespace feltwork::table {

// All of a guest's; the cards of a real hand; and the end of a scan, but never its cards.
rules::Actions answers_by_hand(const State& state, const rules::Game& seen_by_all, world::Seat seat);

// A guest's moves that do not answer the open prompt.
rules::Actions asides_by_hand(const State& state, const rules::Game& seen_by_all, world::Seat seat);

// Both of those.
rules::Actions moves_by_hand(const State& state, const rules::Game& seen_by_all, world::Seat seat);

// Whether a table can have any.
// Refuses a token that is not the table's, and one of a seat that plays from elsewhere: by trying faces, it
// could learn which are in scanned hands.
void require_at_the_table(const State& state, std::string_view actor);

bool has_moves_by_hand(const State& state);

}  // namespace feltwork::table
