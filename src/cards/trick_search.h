// The strong bot's card play: each card is tried in the same guesses at the hidden hands.
#pragma once

#include "cards/guessing.h"
#include "cards/payoff.h"

namespace feltwork::cards {

// What a game adds to the plain taking of tricks. The cards that it is given are not straightened.
struct Stakes {
  std::function<Payoff(const Hands& dealt)> payoff;
  const Knack& knack = usual_knack;
  Drawing drawing = 0;
  Likelihood by_words;
};

struct Finding {
  Card card;
  double points = 0;  // that the side took in the end, on average
};

// For place 0, among straightened cards.
Finding best_card(const Course& course, Dealer dealer, const Stakes& stakes, CardSet legal,
                  rules::Effort effort, QuickChance& chance);

}  // namespace feltwork::cards
