// The exact solver for points: what two pairs of partners take when all hands are open and everyone plays
// best.
#pragma once

#include <vector>

#include "cards/trick_rules.h"

namespace feltwork::cards {

// Seats play in the order of their numbers, and 0 and 2 are partners.
struct Ending {
  static constexpr int seats = 4;

  std::array<CardSet, seats> hands;  // those that have played to the trick have one card fewer
  Trick trick;
  world::Seat next = 0;
};

// Keeps its memory, a megabyte, from one ending to the next. Use one for each thread.
class Solver {
 public:
  Solver();

  // What seats 0 and 2 take of the points in the hands, in the trick and for the last trick.
  int solve(const TrickRules& rules, const Ending& ending, int last_trick_points);

 private:
  class Search;

  // What is known of the start of a trick.
  struct Entry {
    std::uint64_t cards = 0;  // all that are left
    std::uint16_t search = 0;
    std::uint8_t leader = 0;
    Card lead;  // the best so far
    std::int16_t least = 0;
    std::int16_t most = 0;
  };

  std::vector<Entry> entries_;
  std::uint16_t searches_ = 0;
};

}  // namespace feltwork::cards
