// A bot at the wheel of a car. It sees what a player does: its goal, and what is in the way.
#pragma once

#include <functional>

#include "arena/controls.h"
#include "arena/space.h"

namespace feltwork::arena {

class CarDriver {
 public:
  struct Outlook {
    Spot spot;
    double speed = 0;  // forwards, as a share of its top speed
    double reach = 0;  // the car's own
    Point goal;
    bool shoots_goal = false;

    // How far the line between two places is free of what a car cannot drive over or through, from 0 to 1.
    std::function<double(Point from, Point to)> clear;
  };

  // `pace` is the share of the throttle that it dares to use.
  explicit CarDriver(double pace) : pace_{pace} {}

  // Once a tick.
  Controls drive(const Outlook& outlook);

 private:
  double detour(const Outlook& outlook) const;

  double pace_;
  Tick driven_ = 0;
  double detour_ = 0;  // from the goal's bearing
  Tick stuck_ = 0;
  Tick backing_ = 0;
  double backing_steer_ = 0;
};

}  // namespace feltwork::arena
