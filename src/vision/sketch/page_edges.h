// Straight, sharp edges with something whiter on one side, which may be a page's.
#pragma once

#include <vector>

#include "vision/geometry/point.h"
#include "vision/sketch/cells.h"

namespace feltwork::vision::sketch {

// A line, and the half of the plane to one side of it.
struct Side {
  Point inward;  // of length 1
  double offset = 0;

  double depth_of(Point point) const { return dot(inward, point) - offset; }
  Point clockwise() const { return {inward.y, -inward.x}; }
};

// In cells.
struct PageEdge {
  Side side;
  double sharpness = 0;  // the share of its fall that comes within two cells
  double fall = 0;       // the share of the whiteness that is lost across it

  // The places along `side.clockwise()` at which it shows, in order.
  std::vector<double> places;

  double length_shown(double from, double to) const;
};

// The longest first.
std::vector<PageEdge> find_page_edges(const Cells& cells);

}  // namespace feltwork::vision::sketch
