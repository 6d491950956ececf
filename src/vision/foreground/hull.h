// The convex outline of a region of cells.
#pragma once

#include "vision/geometry/point.h"
#include "vision/masks.h"

namespace feltwork::vision {

constexpr int most_outline_points = 16;

// Up to `most_outline_points` points, clockwise, in the pixels of a frame whose cells are this wide. The
// region must have two rows or more.
std::vector<Point> hull_of(const CellRegion& region, int cell_px);

}  // namespace feltwork::vision
