#include "vision/geometry/homography.h"

namespace feltwork::vision {

Homography operator*(const Homography& outer, const Homography& inner) {
  Homography product{{}};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      for (int k = 0; k < 3; ++k) {
        product.h[3 * row + column] += outer.h[3 * row + k] * inner.h[3 * k + column];
      }
    }
  }
  return product;
}

Homography inverse(const Homography& map) {
  const auto at = [&](int row, int column) { return map.h[3 * (row % 3) + column % 3]; };
  const auto cofactor = [&](int row, int column) {
    return at(row + 1, column + 1) * at(row + 2, column + 2) -
           at(row + 1, column + 2) * at(row + 2, column + 1);
  };
  const double determinant =
      at(0, 0) * cofactor(0, 0) + at(0, 1) * cofactor(0, 1) + at(0, 2) * cofactor(0, 2);
  Homography result;
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      result.h[3 * column + row] = cofactor(row, column) / determinant;
    }
  }
  return result;
}

Homography from_unit_square(const Quad& quad) {
  const Point right = quad[1] - quad[2];
  const Point down = quad[3] - quad[2];
  const Point skew = quad[0] - quad[1] + quad[2] - quad[3];
  const double taper_x = cross(skew, down) / cross(right, down);
  const double taper_y = cross(right, skew) / cross(right, down);
  const Point x_axis = (1 + taper_x) * quad[1] - quad[0];
  const Point y_axis = (1 + taper_y) * quad[3] - quad[0];
  return {{x_axis.x, y_axis.x, quad[0].x, x_axis.y, y_axis.y, quad[0].y, taper_x, taper_y, 1}};
}

Homography between(const Quad& from, const Quad& to) {
  return from_unit_square(to) * inverse(from_unit_square(from));
}

}  // namespace feltwork::vision
