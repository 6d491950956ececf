// Cuts a drawing's shapes into as many convex pieces as physics can afford.
#pragma once

#include "vision/geometry/polygon.h"

namespace feltwork::arena {

// Each is convex, and runs anticlockwise where y is up.
using Pieces = std::vector<vision::Ring>;

// Outlines move by `tolerance_mm`, which is doubled up to three times while there are more than `budget`
// pieces in all. So there may still be more. A shape that cannot be cut has none.
std::vector<Pieces> cut_up(std::span<const vision::Polygon> shapes, double tolerance_mm, std::size_t budget);

double area_of(const Pieces& pieces);

}  // namespace feltwork::arena
