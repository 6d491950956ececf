// The one camera model, and the pose of a flat target before it.
#pragma once

#include <array>

#include "vision/geometry/homography.h"

namespace feltwork::vision {

using Point3 = std::array<double, 3>;

// Takes target millimetres to the camera's frame: x right, y down, z along the line of sight.
struct Pose {
  std::array<double, 9> rotation{1, 0, 0, 0, 1, 0, 0, 0, 1};  // by rows
  Point3 translation{};

  Point3 operator()(const Point3& p) const {
    Point3 result = translation;
    for (int row = 0; row < 3; ++row) {
      result[row] += rotation[3 * row] * p[0] + rotation[3 * row + 1] * p[1] + rotation[3 * row + 2] * p[2];
    }
    return result;
  }
};

// A pinhole with square pixels that looks through the middle of its frame. Phones undo their own distortion.
struct Camera {
  int width = 0;
  int height = 0;
  double focal_px = 0;

  Point principal_point() const { return {(width - 1) / 2.0, (height - 1) / 2.0}; }

  // For a point in the camera's frame, in front of it.
  Point project(const Point3& p) const { return principal_point() + (focal_px / p[2]) * Point{p[0], p[1]}; }
};

inline bool same_frame_size(const Camera& a, const Camera& b) {
  return a.width == b.width && a.height == b.height;
}

// A small change of pose: a rotation vector in radians about the target's origin, then a shift in
// millimetres, both along the camera's axes.
using Motion = std::array<double, 6>;

Pose moved(const Pose& pose, const Motion& motion);
Motion motion_between(const Pose& from, const Pose& to);

// The pose after the camera has turned on the spot by a rotation vector, in radians about its own axes.
Pose after_turn(const Pose& pose, const Point3& turn);

// What that turn does to the picture.
Homography turn_in_image(const Camera& camera, const Point3& turn);

// From the target's millimetres to the picture.
Homography plane_to_image(const Camera& camera, const Pose& pose);

}  // namespace feltwork::vision
