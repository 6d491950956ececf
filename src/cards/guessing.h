// Guessing the hidden hands: only as the play allows, and more often as it suggests.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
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
  // The likelihood may be empty. The course and the manner must outlive the guesser.
  Guesser(const Course& course, Dealer dealer, const Manner& manner, Likelihood by_words);

  // At most so many, whose weights add up to that. It spends up to two thirds of the effort.
  std::vector<WeighedGuess> guess(int count, rules::Effort& effort, QuickChance& chance);

 private:
  struct Draft;

  Draft draft(rules::Effort& effort, QuickChance& chance);

  // How likely the place is to be of each style and to have done all that it has, had it been dealt these.
  ByStyle odds_of(Place place, CardSet dealt, rules::Effort& effort);

  const Course& course_;
  Dealer dealer_;
  const Manner& manner_;
  Likelihood by_words_;
  Hands played_;
  std::array<std::vector<Turn>, places> turns_;
  std::array<boost::unordered_flat_map<std::uint64_t, ByStyle>, places> known_odds_;
};

}  // namespace feltwork::cards
