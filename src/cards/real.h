// Real cards. People at the table hold cards that the host does not know, and each is named as it is played.
// The cards of a seat that plays on screen are shown to a camera first.
#pragma once

#include "cards/card.h"
#include "rules/builtins.h"

namespace feltwork::cards {

// Whether the game's house rules ask for real cards.
bool wants_real_cards(const world::Tree& game);

// Whether they ask for no more than a score sheet.
bool keeps_score_only(const world::Tree& game);

// The seats that hold real cards. With none, the table deals its own.
world::Seats real_seats(const world::Tree& game);
void set_real_seats(world::Tree& game, world::Seats seats);

// One action for each face that a card of this hand could have, whether or not playing it would be legal.
rules::Actions for_each_possible_face(const world::Tree& game, world::Seat seat, world::Name verb);

// Whether this is a real card in the keeping of someone at the table, which has not been shown.
bool is_held_unseen(const world::Tree& game, world::NodeId card);

// Gives a piece, or an action's piece, its face. Refuses one that the host knows to be on other cards.
void name_face(world::Tree& game, world::NodeId piece, std::string_view face, world::Audience audience);
void name_face(world::Tree& game, const rules::Action& action, world::Audience audience);

void add_real_card_steps(rules::Builtins& builtins);

}  // namespace feltwork::cards
