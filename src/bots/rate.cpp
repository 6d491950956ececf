#include "bots/rate.h"

#include <algorithm>
#include <cmath>

namespace feltwork::bots {
namespace {

constexpr double deviations = 1.96;  // of a normal distribution, within which 95% of it lies

}  // namespace

// The sum of `term(wins, matches)` over the groups.
double Rate::total(const auto& term) const {
  double sum = 0;
  for (const auto& [group, count] : groups_) {
    sum += static_cast<double>(count) * term(static_cast<double>(group.first) / parts_of_a_win, group.second);
  }
  return sum;
}

double Rate::mean() const {
  return total([](double wins, int) { return wins; }) / total([](double, int matches) { return matches; });
}

Interval Rate::interval() const {
  const double rate = mean();
  const double groups = total([](double, int) { return 1; });
  const double matches = total([](double, int played) { return played; });
  const double squares = total([&](double wins, int played) { return std::pow(wins - rate * played, 2); });

  // One more group, as far from the mean as a match can be, keeps a few that happen to agree from looking
  // sure.
  const double variance = (squares + std::pow(std::max(rate, 1 - rate), 2)) / (matches * matches);
  const double trials = std::max(groups, rate * (1 - rate) / variance);
  const double pull = deviations * deviations / trials;
  const double middle = (rate + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull);
  return {std::clamp(middle - reach, 0.0, rate), std::clamp(middle + reach, rate, 1.0)};
}

}  // namespace feltwork::bots
