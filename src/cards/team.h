// Players, their teams, whose turn it is, and the tokens and labels that lie by them.
#pragma once

#include "world/tree.h"

namespace feltwork::cards {

world::NodeId player(const world::Tree& game, world::Seat seat);
world::NodeId team(const world::Tree& game, int team);
int team_of(const world::Tree& game, world::Seat seat);
world::Seats members(const world::Tree& game, int team);

// The seat on this one's right.
world::Seat next_seat(const world::Tree& game, world::Seat seat);

world::Seat turn(const world::Tree& game);
void give_turn(world::Tree& game, world::Seat seat);

// Hands a token to a player, making it the first time. Its text is `token.NAME`.
void give_token(world::Tree& game, world::Name token, world::Seat seat);
std::optional<world::Seat> token_holder(const world::Tree& game, world::Name token);

// Shows what a player has just said, in place of anything before: `text` and its parameters.
void say(world::Tree& game, world::Seat seat, world::Attributes words);
void hush(world::Tree& game);

}  // namespace feltwork::cards
