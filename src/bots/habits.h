// The ways to choose a move that take no search.
#pragma once

#include "rules/game.h"
#include "rules/moves.h"

namespace feltwork::bots {

// Puts the worthiest first, and those that tie in any order.
void rank(std::vector<rules::Weighed>& offers, rules::Generator& whim);

rules::Action at_random(const rules::Game& game, world::Seat seat, rules::Generator& whim);

// By each move's `worth`, or for a prompt in C++ by the game's own bot; with neither, at random.
rules::Action by_thumb(const rules::Game& game, world::Seat seat, rules::Generator& whim);

// The same, but now and then a move that is nearly as good, or for a prompt in C++ another card.
rules::Action with_lapses(const rules::Game& game, world::Seat seat, rules::Generator& whim);

}  // namespace feltwork::bots
