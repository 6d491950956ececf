#include "vision/geometry/polygon.h"

#include <utility>

namespace feltwork::vision {
namespace {

struct Furthest {
  std::size_t index = 0;
  double squared_distance = 0;
};

// Of the points between two, from the line segment that joins those. `last` may be one past the end.
Furthest furthest_between(std::span<const Point> ring, std::size_t first, std::size_t last) {
  const Point from = ring[first];
  const Point along = ring[last % ring.size()] - from;
  const double per_length = dot(along, along) > 0 ? 1 / dot(along, along) : 0;
  Furthest furthest;
  for (std::size_t index = first + 1; index < last; ++index) {
    const Point offset = ring[index] - from;
    const Point miss = offset - std::clamp(dot(offset, along) * per_length, 0.0, 1.0) * along;
    if (dot(miss, miss) > furthest.squared_distance) {
      furthest = {index, dot(miss, miss)};
    }
  }
  return furthest;
}

}  // namespace

double signed_area(std::span<const Point> ring) {
  double twice = 0;
  for (std::size_t index = 2; index < ring.size(); ++index) {
    twice += cross(ring[index - 1] - ring[0], ring[index] - ring[0]);
  }
  return twice / 2;
}

double area(const Polygon& polygon) {
  double left = std::abs(signed_area(polygon.outline));
  for (const Ring& hole : polygon.holes) {
    left -= std::abs(signed_area(hole));
  }
  return left;
}

bool holds(std::span<const Point> ring, Point point) {
  bool inside = false;
  Point from = ring.empty() ? point : ring.back();
  for (const Point to : ring) {
    if ((from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y)) {
      inside = !inside;
    }
    from = to;
  }
  return inside;
}

bool holds(const Polygon& polygon, Point point) {
  bool inside = holds(polygon.outline, point);
  for (const Ring& hole : polygon.holes) {
    inside = inside != holds(hole, point);
  }
  return inside;
}

bool is_convex(const Quad& quad) {
  return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int side) {
    return cross(side_of(quad, side), side_of(quad, side + 1)) > 0;
  });
}

Box box_of(std::span<const Point> points) {
  Box box{points.front(), points.front()};
  for (const Point point : points) {
    box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y)};
    box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y)};
  }
  return box;
}

Polygon mapped(const Homography& map, Polygon polygon) {
  std::ranges::transform(polygon.outline, polygon.outline.begin(), map);
  for (Ring& hole : polygon.holes) {
    std::ranges::transform(hole, hole.begin(), map);
  }
  return polygon;
}

// Douglas and Peucker's method, with a stack of its own since a spiral would nest as deep as it is long.
Ring simplified(std::span<const Point> ring, double tolerance) {
  Ring kept;
  std::vector<std::size_t> ends{ring.size()};
  for (std::size_t first = 0; first < ring.size();) {
    const Furthest furthest = furthest_between(ring, first, ends.back());
    if (furthest.squared_distance > tolerance * tolerance) {
      ends.push_back(furthest.index);
    } else {
      kept.push_back(ring[std::exchange(first, ends.back())]);
      ends.pop_back();
    }
  }
  return kept;
}

}  // namespace feltwork::vision
