// Points in a picture (pixels) or on a plane (millimetres), and quads made of them.
#pragma once

#include <algorithm>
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

// An upright rectangle.
struct Box {
  Point low;
  Point high;

  constexpr Point size() const { return high - low; }
  constexpr Point middle() const { return 0.5 * (low + high); }
  constexpr bool empty() const { return !(low.x < high.x) || !(low.y < high.y); }
  constexpr double area() const { return empty() ? 0 : size().x * size().y; }
  constexpr bool holds(Point p) const {
    return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
  }
  constexpr Point nearest_to(Point p) const {
    return {std::clamp(p.x, low.x, high.x), std::clamp(p.y, low.y, high.y)};
  }
  constexpr Box grown(Point margin) const { return {low - margin, high + margin}; }
  constexpr Quad corners() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }
};

// The outer edges of a picture's pixels.
constexpr Box pixel_box(int width, int height) {
  return {{-0.5, -0.5}, {width - 0.5, height - 0.5}};
}

constexpr Box overlap(const Box& a, const Box& b) {
  return {{std::max(a.low.x, b.low.x), std::max(a.low.y, b.low.y)},
          {std::min(a.high.x, b.high.x), std::min(a.high.y, b.high.y)}};
}

constexpr Box box_around(const Quad& q) {
  return {{std::min({q[0].x, q[1].x, q[2].x, q[3].x}), std::min({q[0].y, q[1].y, q[2].y, q[3].y})},
          {std::max({q[0].x, q[1].x, q[2].x, q[3].x}), std::max({q[0].y, q[1].y, q[2].y, q[3].y})}};
}

// A point of a flat target, and where the camera saw it. Every recogniser hands these to the pose solver.
struct Correspondence {
  Point plane;        // millimetres
  Point image;        // pixels
  double weight = 1;  // 1 for a point as good as a marker's corner, less for a vaguer one
};

}  // namespace feltwork::vision
