// What a client is told, built from views alone. docs/api.md describes each field.
#pragma once

#include <array>

#include "table/state.h"
#include "world/transition.h"

namespace feltwork::table {

// /live as it is before any device connects.
world::Tree no_one_present();

// From one version to the next, for every viewer.
struct Step {
  const State& before;
  const State& after;
  const world::Events& events;
  bool at_rest = true;  // a state that the table only passes through offers no moves
  world::Transition game{before.game.tree(), after.game.tree()};
  world::Transition table{before.table, after.table};
};

// One viewer's picture of a table, followed from state to state. Each method writes fields of a message.
class Outlook {
 public:
  Outlook(const State& state, world::Viewer viewer);

  // All that a view holds, but for `owner` and `now`.
  void write_view(world::Writer& out, const State& state, const world::Tree& live) const;

  // Moves on to the next state, and writes what has changed.
  void write_change(world::Writer& out, const Step& step);

 private:
  // `actions`, `asides`, `refusals`, `order` and `by_hand`, as JSON.
  using Guidance = std::array<std::string, 5>;

  Guidance guidance(const State& state, bool at_rest) const;

  world::Viewer viewer_;
  world::Tree seen_;
  Guidance told_;
};

}  // namespace feltwork::table
