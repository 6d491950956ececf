// What a game's own code tells a search. Each piece of code reads only what its player sees.
#pragma once

#include "rules/game.h"

namespace feltwork::rules {

constexpr Hook plausibility_hook{
    "PLAUSIBILITY", "PLAYER",
    "When a bot has guessed a player's secrets. It gives a number: how likely the player was to play as they "
    "have, with those secrets. A guess that gets twice as much is searched twice as often.",
    "", dhg::Type::integer};

// Each of these adds the steps that it takes to `steps`.

// The product of PLAUSIBILITY for all but the seat that has guessed. Nothing if the game has no such hook.
std::optional<double> plausibility(const Game& guess, world::Seat guesser, std::int64_t& steps);

// How far the seat is ahead. The open prompt must have an evaluation.
std::int64_t evaluation(const Game& game, world::Seat seat, std::int64_t& steps);

}  // namespace feltwork::rules
