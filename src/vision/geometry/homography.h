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

// A linear map: where a step to the right goes, and where a step down.
struct Stretch {
  Point across{1, 0};
  Point down{0, 1};

  Point operator()(Point step) const { return step.x * across + step.y * down; }
  double area() const { return cross(across, down); }

  // Half the width and height of the box around a circle of radius 1, once stretched.
  Point extent() const { return {length({across.x, down.x}), length({across.y, down.y})}; }

  // The most that any step grows. The least is `area` over this.
  double most() const {
    return (length({across.x + down.y, across.y - down.x}) + length({across.x - down.y, across.y + down.x})) /
           2;
  }

  // The unit step that grows most.
  Point most_stretched() const {
    const Point doubled{dot(across, across) - dot(down, down), 2 * dot(across, down)};  // at twice its angle
    const double cosine = length(doubled) > 0 ? doubled.x / length(doubled) : 1;
    return {std::sqrt(std::max(0.0, 1 + cosine) / 2),
            std::copysign(std::sqrt(std::max(0.0, 1 - cosine) / 2), doubled.y)};
  }
};

inline Stretch operator*(const Stretch& outer, const Stretch& inner) {
  return {outer(inner.across), outer(inner.down)};
}

inline Stretch operator*(double scale, const Stretch& stretch) {
  return {scale * stretch.across, scale * stretch.down};
}

inline Stretch inverse(const Stretch& stretch) {
  return (1 / stretch.area()) *
         Stretch{{stretch.down.y, -stretch.across.y}, {-stretch.down.x, stretch.across.x}};
}

// Turns the step to the right into this unit vector.
inline Stretch turn_towards(Point direction) {
  return {direction, {-direction.y, direction.x}};
}

// What the map does to small steps from a point.
inline Stretch stretch_at(const Homography& map, Point p) {
  const auto& h = map.h;
  const Point seen = map(p);
  return (1 / map.depth(p)) * Stretch{Point{h[0], h[3]} - h[6] * seen, Point{h[1], h[4]} - h[7] * seen};
}

// Takes `from` to `to`, and stretches everything about it alike.
inline Homography affine(Point from, Point to, const Stretch& stretch = {}) {
  const Point shift = to - stretch(from);
  return {{stretch.across.x, stretch.down.x, shift.x, stretch.across.y, stretch.down.y, shift.y, 0, 0, 1}};
}

inline Quad mapped(const Homography& map, const Quad& quad) {
  return {map(quad[0]), map(quad[1]), map(quad[2]), map(quad[3])};
}

// Applies `inner` first.
Homography operator*(const Homography& outer, const Homography& inner);
Homography inverse(const Homography& map);

// Takes (0, 0), (1, 0), (1, 1) and (0, 1) to the quad's corners. No three of them may lie in a line.
Homography from_unit_square(const Quad& quad);
Homography between(const Quad& from, const Quad& to);

}  // namespace feltwork::vision
