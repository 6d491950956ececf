// Thin lines that are straighter than a hand draws them.
#pragma once

#include <optional>
#include <vector>

#include "vision/geometry/point.h"
#include "vision/image.h"

namespace feltwork::vision::sketch {

struct StraightLine {
  Point middle;
  Point along;       // of length 1
  int strength = 0;  // which most of it does not pass
};

// The line that runs through a pixel for `reach_px` each way, if there is one.
std::optional<StraightLine> line_through(GreyView strength, Point pixel, double reach_px);

// The points of the line from its middle on, one every `step_px`, until it fades. Strokes may cross it.
std::vector<Point> follow(GreyView strength, StraightLine line, double step_px);

}  // namespace feltwork::vision::sketch
