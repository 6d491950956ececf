// A forklift's simulated twin, which takes the robot's place while no camera sees it.
#pragma once

#include "arena/controls.h"
#include "arena/follower.h"
#include "arena/robot.h"
#include "arena/scene.h"

namespace feltwork::arena {

// Two driven wheels side by side, under the model's origin.
Motors motors_for(const Controls& controls);

class Twin : public Robot {
 public:
  Twin(const Model& model, const Stance& start);

  // Also lets a tick pass.
  void drive(const Motors& motors) override;

  // How fast these would move it from there, once it was under way.
  Stance speed_for(const Motors& motors, const Stance& from) const;

  const Aim& aim() const { return aim_; }
  void put(const Stance& stance) { aim_ = {stance}; }

 private:
  double wheel_speed_;
  double half_track_mm_;
  double least_lift_ = 0;
  double most_lift_ = 0;
  Motors running_;
  Aim aim_;
};

}  // namespace feltwork::arena
