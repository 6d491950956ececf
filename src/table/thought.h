// A bot's move, worked out off the loop while its pause runs.
#pragma once

#include "table/agenda.h"
#include "table/loop.h"

namespace feltwork::table {

struct Thought {
  State about;
  world::Seat seat = 0;
  Input move;  // to be made at its `time`; or the report of a fault

  // Whether nothing that it went by has changed since.
  bool holds(const State& state, const Due& due) const;
};

// `done` is called on the loop.
void think(Loop& loop, const State& state, const Due& due, std::function<void(Thought)> done);

}  // namespace feltwork::table
