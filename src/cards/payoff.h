// What the end of a deal is worth to a side, which is what a search tries to raise.
#pragma once

#include <functional>

#include "cards/course.h"
#include "rules/game.h"

namespace feltwork::cards {

// To places 0 and 2, where 1 is about the gap between winning the deal and losing it.
using Payoff = std::function<double(const Takings&)>;

constexpr rules::Hook deal_worth_hook{
    "DEAL_WORTH", "TEAM POINTS TRICKS",
    "For `trick.bot`: what a deal is worth to a team that ends it with so many card points and tricks. "
    "Left out, it is the points, or the tricks if no card counts any.",
    "ranking", rules::dhg::Type::integer};

// That hook's answer for every end that the deal can still have, in the view of the seat at place 0.
class DeclaredPayoff {
 public:
  DeclaredPayoff(const rules::Game& view, const Course& course);

  double operator()(const Takings& taken) const {
    return worths_.at(taken.tricks - so_far_.tricks).at(taken.points - so_far_.points);
  }

 private:
  Takings so_far_;
  std::vector<std::vector<double>> worths_;  // by further tricks, then by further points
};

}  // namespace feltwork::cards
