// A bot at a sight. It leans until it can see its goal, takes its time, and has an unsteady hand.
#pragma once

#include "arena/figure.h"
#include "arena/pane.h"
#include "rules/generator.h"

namespace feltwork::arena {

class Marksman {
 public:
  // Once a tick.
  Controls aim(const Physics& physics, const Pane& pane, const Figure& goal, rules::Generator& whim);

 private:
  Controls controls_;
  NodeId goal_ = 0;
  Tick fires_in_ = 0;
};

}  // namespace feltwork::arena
