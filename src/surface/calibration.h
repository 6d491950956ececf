// Where the table lies in a camera's picture.
//
// The table's own lengths are the game's: millimetres from its middle, x to the right of seat 0 and y towards
// it.
#pragma once

#include <optional>
#include <span>

#include "vision/geometry/homography.h"
#include "vision/markers/detector.h"

namespace feltwork::surface {

using vision::Point;
using vision::Quad;

// A marker that a screen or a projector shows, upright, for a camera to find.
struct Target {
  int marker = 0;
  Point middle;
  double side_mm = 0;
};

// `size` is the table's width and height.
std::vector<Target> screen_targets(Point size);

// The far left, far right, near right and near left corner of a rectangle, as seat 0 sees it.
Quad corners_of(Point size, Point middle = {});

struct Calibration {
  enum class By { mat, screen, corners };

  By by = By::corners;
  vision::Homography to_picture;
  vision::Homography to_table;
};

// Nothing unless the corners make a convex shape of some size.
std::optional<Calibration> calibration_from(const Quad& corners, Point size);

// From three or more of the screen's markers, or else of the mat's.
std::optional<Calibration> calibration_from(std::span<const vision::Marker> markers, Point size);

}  // namespace feltwork::surface
