// A bot at the controls of a forklift: it lines up with its cargo, lifts it, and takes it to its goal.
#pragma once

#include "arena/controls.h"
#include "arena/follower.h"
#include "arena/scene.h"

namespace feltwork::arena {

class ForkliftDriver {
 public:
  // The cargo has room for the forks under each of its four sides.
  ForkliftDriver(const Model& forklift, const Model& cargo, double pace);

  Controls drive(const Stance& own, const Spot& cargo, std::optional<Point> goal);

 private:
  Controls fetch(const Stance& own, const Spot& cargo);
  Controls towards(double bearing, double throttle) const;

  double pace_;
  double half_cargo_mm_;
  double heel_mm_ = 0;  // of the forks, ahead of the origin
  double tip_mm_ = 0;
  double carrying_lift_ = 0;
  bool is_backing_ = false;
};

}  // namespace feltwork::arena
