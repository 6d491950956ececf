// What a device may answer, and the input that its answer is.
#pragma once

#include "table/devices/roster.h"

namespace feltwork::table {

// A seat that a device could move for.
struct Asked {
  const State& state;
  world::Seat seat = 0;
  world::Viewer viewer;   // whose secrets the device may use
  rules::Actions offers;  // its moves and asides
};

struct Move {
  Move(rules::Action chosen, rules::Thrown real = {}) : action{std::move(chosen)}, thrown{std::move(real)} {}

  rules::Action action;
  rules::Thrown thrown;
};

// What a device has done, as a way to pick a move.
using Intent = std::function<std::optional<Move>(const Asked&)>;

// A device that its seat does not trust is offered nothing that hangs on a secret, so trying things tells
// nothing.
std::vector<Asked> asked_through(const State& state, const Admission& admission);

// Nothing unless the intent fits exactly one seat.
std::optional<Input> input_for(const Intent& intent, const std::vector<Asked>& seats);

}  // namespace feltwork::table
