// Guessing the hidden hands: only as the play allows, and more often as it suggests.
#pragma once

#include <functional>

#include "cards/dealer.h"
#include "cards/playout.h"
#include "rules/advice.h"

namespace feltwork::cards {

// How likely a place would have been to say what it has said, had it been dealt these cards, which are not
// straightened. It must be above 0, since people say anything.
using Likelihood = std::function<double(Place, CardSet dealt)>;

struct WeighedGuess {
  Guess guess;
  double weight = 1;
};

class Guesser {
 public:
  // The likelihood may be empty. The course must outlive the guesser.
  Guesser(const Course& course, Dealer dealer, Drawing drawing, Likelihood by_words);

  // At most so many, whose weights add up to that. It spends up to half of the effort.
  std::vector<WeighedGuess> guess(int count, rules::Effort& effort, QuickChance& chance) const;

 private:
  struct Turn {
    Position position;
    Card card;
  };
  struct Draft;

  Draft draft(QuickChance& chance) const;

  const Course& course_;
  Dealer dealer_;
  Drawing drawing_;
  Likelihood by_words_;
  Hands played_;
  std::array<std::vector<Turn>, places> turns_;
};

}  // namespace feltwork::cards
