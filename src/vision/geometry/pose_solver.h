// The pose of a flat target from all of its correspondences at once.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "vision/geometry/camera.h"

namespace feltwork::vision {

struct PoseFit {
  Pose pose;
  std::vector<Correspondence> inliers;
  double error_px = 0;  // root mean square, over the inliers
};

// The target's x and y lie in its plane, and z points out of the face that the camera sees. A small or
// distant plane looks much the same tilted either way; when the points cannot tell, the pose nearer
// `previous` wins.
std::optional<PoseFit> solve_pose(const Camera& camera, std::span<const Correspondence> matches,
                                  const std::optional<Pose>& previous = std::nullopt);

// The same fit, settled again for a camera that differs a little.
std::optional<PoseFit> refitted(const Camera& camera, PoseFit fit);

// What one view says about the focal length. A view from straight above says nothing.
struct FocalEvidence {
  double focal_px = 0;
  double relative_error = 0;  // the standard deviation of its logarithm
};

FocalEvidence measure_focal_length(const Camera& camera, const PoseFit& fit);

}  // namespace feltwork::vision
