// Follows a flat target through a video: correspondences in, a steady pose and the camera out.
#pragma once

#include "vision/geometry/focal_estimator.h"
#include "vision/geometry/pose_filter.h"

namespace feltwork::vision {

struct PlaneView {
  Camera camera;
  Pose pose;    // filtered
  PoseFit fit;  // this frame alone
};

class PlaneTracker {
 public:
  // Frames may come at any rate and change size. Their times need only increase.
  std::optional<PlaneView> track(std::span<const Correspondence> matches, int width, int height,
                                 double time_s);

 private:
  FocalEstimator focal_;
  PoseFilter filter_;
};

}  // namespace feltwork::vision
