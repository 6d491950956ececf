// The exact solver: what is taken when all four hands are open and everyone plays best.
#pragma once

#include <vector>

#include "cards/position.h"

namespace feltwork::cards {

struct Ending {
  Hands hands;  // those that have played to the trick have one card fewer
  Trick trick;
  Place next = 0;
};

inline Ending ending_of(const Position& position, Hands dealt) {
  for (CardSet& hand : dealt) {
    hand = hand & position.left;
  }
  return {dealt, position.trick, position.next};
}

class Solver {
 public:
  // It remembers 2 to this power of positions, in 24 bytes each.
  explicit Solver(int entry_bits);

  // One that suits hands of up to eight cards.
  static Solver& of_this_thread();

  // What places 0 and 2 take of the points in the hands, in the trick and for the last trick.
  int solve(const TrickRules& rules, const Ending& ending, int last_trick_points);

  // The same for another ending of the deal that was last solved, which is quicker, and quickest if the
  // points are the likely ones.
  int solve_on(const TrickRules& rules, const Ending& ending, int last_trick_points,
               std::optional<int> likely);

  // Whether place 0, on lead, can take each trick with its own card, whatever even its partner does.
  bool takes_every_trick(const TrickRules& rules, const Hands& hands);

  // How many cards it has ever tried.
  std::int64_t tries() const { return tries_; }

 private:
  enum class Goal { points, every_trick };

  template <Goal>
  class Search;

  // What is known of the start of a trick.
  struct Entry {
    std::uint64_t cards = 0;   // all that are left
    std::uint64_t owners = 0;  // of the spot cards among them
    std::uint16_t search = 0;
    std::uint8_t leader = 0;
    Card lead;  // the best so far
    std::int16_t least = 0;
    std::int16_t most = 0;
  };

  void forget();

  int entry_bits_;
  std::vector<Entry> entries_;
  std::uint16_t searches_ = 0;
  std::int64_t tries_ = 0;
};

}  // namespace feltwork::cards
