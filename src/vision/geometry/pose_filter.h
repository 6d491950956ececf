// Steadies a pose at rest without making it trail in motion.
#pragma once

#include "vision/geometry/pose_solver.h"

namespace feltwork::vision {

// Predicts each pose from the last and its velocity, and compares the prediction with the measurement where
// it matters: in pixels. A difference that noise explains is mostly ignored; a larger one is followed at
// once.
class PoseFilter {
 public:
  Pose update(const Camera& camera, const PoseFit& fit, double time_s);

  // The last filtered pose, unless it is too old to say anything about this time.
  std::optional<Pose> recent(double time_s) const;

 private:
  std::optional<Pose> pose_;
  Motion velocity_{};  // a second
  double time_s_ = 0;
};

}  // namespace feltwork::vision
