// The projective map between two planes.
#pragma once

#include <array>

#include "vision/geometry/point.h"

namespace feltwork::vision {

struct Homography {
  std::array<double, 9> h{1, 0, 0, 0, 1, 0, 0, 0, 1};  // by rows

  // The divisor of the map: points with opposite signs lie on opposite sides of the horizon.
  double depth(Point p) const { return h[6] * p.x + h[7] * p.y + h[8]; }

  Point operator()(Point p) const {
    return (1 / depth(p)) * Point{h[0] * p.x + h[1] * p.y + h[2], h[3] * p.x + h[4] * p.y + h[5]};
  }
};

// Applies `inner` first.
Homography operator*(const Homography& outer, const Homography& inner);
Homography inverse(const Homography& map);

// Takes (0, 0), (1, 0), (1, 1) and (0, 1) to the quad's corners. No three of them may lie in a line.
Homography from_unit_square(const Quad& quad);
Homography between(const Quad& from, const Quad& to);

}  // namespace feltwork::vision
