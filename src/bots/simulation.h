// Whole matches between bots, with no table, journal or text.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bots/bot.h"

namespace feltwork::bots {

using Players = std::vector<Level>;  // by seat

// Ends the pause, answers the prompt to chance, or imagines a moment of the wait at which a game rests. False
// if it rests at none of them. `around` must have its chance.
bool pass_time(rules::Game& game, const rules::Surroundings& around);

// Takes a started game one step on: a move, a draw of chance or the end of a pause. True for a move.
bool step(rules::Game& game, const Players& players, rules::Generator& whim,
          const rules::Surroundings& around);

struct Tally {
  std::vector<int> wins;  // by seat
  std::int64_t moves = 0;
  std::uint64_t hash = 0;  // of the final states
};

std::string match_seed(std::uint64_t seed, int match);

// Whether an arena is run with bots at its controls, or what could happen in it is drawn at random.
enum class Physics { run, imagined };

// Plays matches from a game that is set up but not started. The tally does not depend on `threads`.
// Throws if a match does not end.
Tally simulate(const rules::Game& game, const Players& players, std::uint64_t seed, int matches, int threads,
               Physics physics = Physics::run);

}  // namespace feltwork::bots
