// A flat target's pose, as JavaScript reads it: a Float64Array that WebGL can use as it is.
#pragma once

#include "vision/geometry/camera.h"

namespace feltwork::wasm {

using Matrix = std::array<double, 16>;  // by columns

struct PoseResult {
  Matrix view;
  Matrix projection;
  double focal_px;
  vision::Point principal_point;
  double parts;  // the markers or patches that the pose rests on
  double error_px;
  double mirrored;
  vision::Point size_mm;

  // Sets the first four.
  void place(const vision::Camera& camera, const vision::Pose& pose);
};

}  // namespace feltwork::wasm
