// Teams, and the tokens and labels that lie by the players.
#pragma once

#include "rules/stage.h"

namespace feltwork::cards {

using rules::give_turn;
using rules::player;
using rules::turn;

world::NodeId team(const world::Tree& game, int team);
int team_of(const world::Tree& game, world::Seat seat);
world::Seats members(const world::Tree& game, int team);

// For a prompt to the seat whose turn it is.
world::Seats whose_turn(const rules::Scene& scene);

// Hands a token to a player, making it the first time. Its text is `token.NAME`.
void give_token(world::Tree& game, world::Name token, world::Seat seat);
std::optional<world::Seat> token_holder(const world::Tree& game, world::Name token);

// Shows what a player has just said, in place of anything before: `text` and its parameters.
void say(world::Tree& game, world::Seat seat, world::Attributes words);
void hush(world::Tree& game);

}  // namespace feltwork::cards
