// From the pixels of a patch to its outline and holes.
#pragma once

#include "vision/geometry/polygon.h"
#include "vision/masks.h"

namespace feltwork::vision::sketch {

// The region must be joined at sides or corners, and lie off the rim of `scratch`, which is clear and is left
// so. Holes of less than the given area are filled. No point of the traced edge is further from the result
// than `tolerance_px`, nor than a third of the region's mean thickness.
Polygon trace(const CellRegion& region, double least_hole_px, double tolerance_px, GreyImage& scratch);

}  // namespace feltwork::vision::sketch
