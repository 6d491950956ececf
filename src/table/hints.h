// The move that the strong bot would make in a person's place, and why.
#pragma once

#include <map>

#include "table/slow_answer.h"

namespace feltwork::table {

class Hints {
 public:
  explicit Hints(Loop& loop) : loop_{loop} {}

  // Refuses unless the table allows hints, and the sender's seat is asked for a move that a bot could make.
  void ask(const State& state, std::string_view actor, Reply reply);

 private:
  struct Given {
    std::int64_t prompt = 0;
    world::Tree game;
    std::shared_ptr<SlowAnswer> answer;
  };

  Loop& loop_;
  std::map<world::Seat, Given> latest_;
};

}  // namespace feltwork::table
