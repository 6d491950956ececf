// From a head in a front camera's frames to where its eyes are before the screen.
#pragma once

#include <optional>

#include "vision/geometry/camera.h"
#include "vision/head/head_box.h"

namespace feltwork::vision {

// The point between the eyes, in millimetres from the camera: x to the viewer's own right, y up, and z out of
// the screen. The frame is not mirrored. It takes a face and a lens to be of the usual sizes.
Point3 eye_place(const HeadBox& head, int frame_width, int frame_height);

// How far the viewer has leant from where they were first seen. It never jumps: when they are lost it waits a
// moment and eases back to no lean at all, and it eases out again when they are found.
class Viewer {
 public:
  // Along the same axes, in shares of the distance at which they were first seen.
  Point3 lean(const std::optional<Point3>& eye, double time_s);

  // The next place at which they are seen is where they rest.
  void recentre() { rest_.reset(); }

 private:
  std::optional<Point3> rest_;
  Point3 lean_{};
  Point3 trailing_{};  // from the true lean to the one that is given
  bool has_rested_ = false;
  bool was_seen_ = false;
  double time_s_ = 0;
  double seen_s_ = 0;
};

}  // namespace feltwork::vision
