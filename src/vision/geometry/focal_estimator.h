// Learns a camera's focal length from views of a flat target, since browsers do not tell it.
#pragma once

#include "vision/geometry/pose_solver.h"

namespace feltwork::vision {

// Works in shares of the frame's longer side, so turning the phone or changing resolution loses nothing.
class FocalEstimator {
 public:
  FocalEstimator();

  Camera camera(int width, int height) const;
  void learn(const Camera& camera, const FocalEvidence& evidence);

 private:
  double log_focal_;
  double information_;  // one over the variance of `log_focal_`
};

}  // namespace feltwork::vision
