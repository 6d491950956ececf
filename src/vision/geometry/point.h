// Points in a picture (pixels) or on a plane (millimetres), and quads made of them.
#pragma once

#include <array>
#include <cmath>

namespace feltwork::vision {

struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(double scale, Point p) { return {scale * p.x, scale * p.y}; }
};

constexpr double dot(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}

constexpr double cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

inline double length(Point p) {
  return std::sqrt(dot(p, p));
}

using Quad = std::array<Point, 4>;

constexpr Point centre(const Quad& quad) {
  return 0.25 * (quad[0] + quad[1] + quad[2] + quad[3]);
}

// Positive when the corners run clockwise in a picture.
constexpr double signed_area(const Quad& quad) {
  return cross(quad[2] - quad[0], quad[3] - quad[1]) / 2;
}

// The vector along one side, from corner `side` to the next.
constexpr Point side_of(const Quad& quad, int side) {
  return quad[(side + 1) % 4] - quad[side % 4];
}

// Whether a convex quad, whichever way it runs, holds the point.
constexpr bool contains(const Quad& quad, Point point) {
  const double turn = signed_area(quad);
  for (int side = 0; side < 4; ++side) {
    if (turn * cross(side_of(quad, side), point - quad[side]) <= 0) {
      return false;
    }
  }
  return true;
}

// A point of a flat target, and where the camera saw it. Every recogniser hands these to the pose solver.
struct Correspondence {
  Point plane;  // millimetres
  Point image;  // pixels
};

}  // namespace feltwork::vision
