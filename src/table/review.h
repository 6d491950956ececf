// The cards that cost the most points in the last deal that was played out.
#pragma once

#include "table/advance.h"
#include "table/slow_answer.h"

namespace feltwork::table {

// It holds only what a spectator saw, so it can tell nobody of a card that is still hidden.
class Review {
 public:
  Review(Loop& loop, const State& state);

  // Call it for each committed state, in order.
  void follow(const State& before, const Outcome& outcome);

  // Sets or clears `review` in /live.
  void show(world::Tree& live) const;

  // A seat is told of its own side's cards, and anyone else of everyone's. Refuses if there is no such deal.
  void ask(const State& state, world::Viewer viewer, Reply reply);

  // The version at which the deal ended; 0 for none.
  Version version() const { return deal_ ? deal_->ended : 0; }

 private:
  struct Deal {
    Version ended = 0;
    rules::Game seen;
    std::shared_ptr<SlowAnswer> slips;
  };

  void look_at(const State& state);

  Loop& loop_;
  std::optional<Deal> deal_;
  bool lies_on_the_table_ = false;
};

}  // namespace feltwork::table
