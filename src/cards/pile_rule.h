// What a won pile is worth, in a game where that is more than the points of its cards.
#pragma once

#include "rules/builtins.h"

namespace feltwork::cards {

struct PileRule {
  rules::ActionStep scored_by = nullptr;  // it holds in every game that has this step
  int (*points)(int card_points, int tricks, bool took_the_last) = nullptr;
};

}  // namespace feltwork::cards
