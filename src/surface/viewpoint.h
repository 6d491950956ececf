// Where a camera is above the table, which things that are not flat need.
#pragma once

#include "surface/calibration.h"
#include "vision/geometry/camera.h"

namespace feltwork::surface {

struct Viewpoint {
  vision::Homography to_table;
  Point below;  // the place on the table that it is over
  double height_mm = 0;
  double focal_px = 0;
  bool knows_height = true;  // from straight above, a long lens far off looks like a short one close by
};

// The pose is the mat's, which lies in the table's middle. Nothing unless the camera is above the table.
std::optional<Viewpoint> viewpoint_from(const vision::Camera& camera, const vision::Pose& pose);

std::optional<Viewpoint> viewpoint_from(const Calibration& calibration, Point picture_size);

}  // namespace feltwork::surface
