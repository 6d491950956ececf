// Finding the best of a few moves by trying each in the same guesses, and dropping those that fall behind.
#pragma once

#include <span>

#include "cards/guessing.h"

namespace feltwork::cards {

struct Result {
  double worth = 0;   // where 1 is about the whole gap between winning and losing
  double figure = 0;  // for a hint to quote
};

struct Entrant {
  std::size_t move = 0;
  Result result;
};

// Fills in each entrant's result in one guess, and says how much work that was.
using Trial = std::function<rules::Effort::Work(const Guess&, std::span<Entrant>)>;

// The best of the moves from 0, with its mean result. Move 0 is the usual one, and wins a near tie.
Entrant hold_contest(std::size_t moves, Guesser& guesser, const Trial& trial, rules::Effort effort,
                     QuickChance& chance);

}  // namespace feltwork::cards
