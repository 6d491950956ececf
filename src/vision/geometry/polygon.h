// Flat shapes of any outline, with holes.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "vision/geometry/homography.h"

namespace feltwork::vision {

// Closed: the last point joins the first.
using Ring = std::vector<Point>;

// It holds the points that lie inside an odd number of its rings, so they may run either way, touch or cross.
struct Polygon {
  Ring outline;
  std::vector<Ring> holes;
};

// Positive when the ring runs clockwise in a picture.
double signed_area(std::span<const Point> ring);

// Of the outline less its holes, where no rings cross.
double area(const Polygon& polygon);

bool holds(std::span<const Point> ring, Point point);
bool holds(const Polygon& polygon, Point point);

// And clockwise in a picture, with no three corners in a line.
bool is_convex(const Quad& quad);

// There must be a point.
Box box_of(std::span<const Point> points);

Polygon mapped(const Homography& map, Polygon polygon);

// Drops points, so that none of them lies further than `tolerance` from what is left.
Ring simplified(std::span<const Point> ring, double tolerance);

// As many corners as a polygon of Box2D's may have.
constexpr std::size_t most_piece_corners = 8;

// Convex pieces that cover the polygon exactly and do not overlap, each clockwise in a picture. There is
// about one for each corner that points inwards. Nothing if the cutting makes more than `most`, before it
// joins any.
std::optional<std::vector<Ring>> convex_pieces(const Polygon& polygon, std::size_t most);

}  // namespace feltwork::vision
