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
  // Frames may come at any rate and change size. Their times need only increase. Planes before one
  // camera are numbered from 0: each has its own filter, and all teach the one focal length.
  std::optional<PlaneView> track(std::span<const Correspondence> matches, int width, int height,
                                 double time_s, std::size_t plane = 0);

  Camera camera(int width, int height) const { return focal_.camera(width, height); }
  void forget_poses() { filters_.clear(); }

 private:
  FocalEstimator focal_;
  std::vector<PoseFilter> filters_;
};

}  // namespace feltwork::vision
