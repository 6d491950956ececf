// What a bot makes of a game: a move with its reason, the cards that cost points, and the search it may
// spend.
#pragma once

#include <chrono>
#include <vector>

#include "rules/action.h"
#include "world/seats.h"

namespace feltwork::rules {

// A search counts its own work, as the time that it takes on the machine of docs/figures.md, so that a seed
// gives the same move anywhere. Only a deadline, which a table sets, goes by the clock.
class Effort {
 public:
  using Clock = std::chrono::steady_clock;
  using Work = std::chrono::nanoseconds;

  static constexpr std::chrono::milliseconds usual{100};

  Effort(Work most = usual, Clock::time_point deadline = Clock::time_point::max())
      : left_{most}, deadline_{deadline} {}

  Work left() const { return left_; }
  void spend(Work work) { left_ -= work; }
  bool is_spent() const { return left_ <= Work{} || Clock::now() >= deadline_; }

  // So much of what is left, with the same deadline.
  Effort share(double part) const { return {duration_cast<Work>(left_ * part), deadline_}; }

 private:
  Work left_;
  Clock::time_point deadline_;
};

struct Advice {
  Action action;
  world::Attributes reason;  // `text`, a sentence or a key in the game's texts, and its parameters
};

// A card that cost its side points, had all hands been open and everyone played best from there on.
struct Slip {
  world::Seat seat = 0;
  int trick = 0;                    // from 1
  std::vector<std::string> before;  // the cards that were in the trick
  std::string played;
  std::string better;
  int points = 0;
};

}  // namespace feltwork::rules
