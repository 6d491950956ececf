// What each kind of arena does in its own way. `Arena` keeps the time for all, and tells of rest.
#pragma once

#include "arena/controls.h"
#include "arena/glance.h"
#include "arena/robot.h"
#include "arena/snapshot.h"
#include "rules/action.h"

namespace feltwork::arena {

class Kind {
 public:
  struct Step {
    rules::Actions happenings;
    bool has_moved = false;
    bool is_busy = false;  // the next tick is needed even if nothing has moved
  };

  virtual ~Kind() = default;

  // The game as a spectator sees it.
  virtual void show(const world::Tree& game) = 0;

  virtual Step step(const Drivers& drivers, Tick tick) = 0;

  // Its tick is left to the caller.
  virtual Snapshot take_snapshot() = 0;

  // For a kind that has bodies and real things.
  virtual void push(const world::Attributes& /*order*/) {}
  virtual void see(const Glance& /*glance*/, Tick /*tick*/) {}
  virtual void set_obstacles(const std::vector<Outline>& /*outlines*/) {}
  virtual Motors motors() const { return {}; }
};

}  // namespace feltwork::arena
