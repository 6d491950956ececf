// A win rate and its confidence interval, from matches that come in groups on the same deals.
#pragma once

#include <cstdint>
#include <map>
#include <utility>

namespace feltwork::bots {

struct Interval {
  double low = 0;
  double high = 1;
};

// It counts in whole numbers, so the order in which groups are added changes nothing.
class Rate {
 public:
  // A win is so many parts, which any number of seats can share evenly.
  static constexpr std::int64_t parts_of_a_win = 720'720;

  void add_group(std::int64_t parts, int matches) { ++groups_[{parts, matches}]; }

  double mean() const;

  // Wilson's 95% interval, for as many independent matches as would vary as much as these groups do.
  Interval interval() const;

 private:
  double total(const auto& term) const;

  std::map<std::pair<std::int64_t, int>, std::int64_t> groups_;  // how many had these parts and matches
};

}  // namespace feltwork::bots
