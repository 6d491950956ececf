#include "arena/page/cutout.h"

namespace feltwork::arena::page {

using vision::Box;
using vision::Polygon;
using vision::Ring;

namespace {

constexpr double tolerance_mm = 0.15;
constexpr std::size_t most_pieces = 1500;

// A shape is round if it strays no further than this from a circle, but for a pen's gap.
constexpr double wobble_share = 0.13;
constexpr double most_wobble_mm = 3.5;
constexpr int rays = 32;
constexpr int most_stray_rays = 2;

// Box2D stops the program at a polygon that is next to nothing.
constexpr double shortest_edge_mm = 0.06;
constexpr double least_bend_mm2 = 0.002;
constexpr double least_piece_mm2 = 0.02;
constexpr double least_radius_mm = 0.5;

struct Circle {
  Point centre;
  double radius = 0;
  double outermost = 0;
};

Point ray(int number) {
  const double radians = 2 * std::numbers::pi * (number + 0.37) / rays;
  return {std::cos(radians), std::sin(radians)};
}

// To where it last leaves the ring; 0 if it misses.
double reach_along(const Ring& ring, Point centre, Point way) {
  double furthest = 0;
  Point from = ring.back() - centre;
  for (const Point corner : ring) {
    const Point to = corner - centre;
    if (const double near = cross(way, from), far = cross(way, to); (near > 0) != (far > 0)) {
      furthest = std::max(furthest, dot(way, from + near / (near - far) * (to - from)));
    }
    from = to;
  }
  return furthest;
}

// The middle of its box is only near its centre, which lies towards the side where the rays are longer.
Point centre_within(const Ring& outline) {
  const Point middle = vision::box_of(outline).middle();
  Point centre = middle;
  for (int number = 0; number < rays; ++number) {
    centre = centre + 2 * reach_along(outline, middle, ray(number)) / rays * ray(number);
  }
  return centre;
}

std::optional<Circle> circle_of(const Ring& outline) {
  Circle circle{centre_within(outline)};
  std::array<double, rays> reaches{};
  for (int number = 0; number < rays; ++number) {
    reaches[number] = reach_along(outline, circle.centre, ray(number));
  }
  std::ranges::sort(reaches);
  for (const Point corner : outline) {
    circle.outermost = std::max(circle.outermost, length(corner - circle.centre));
  }
  circle.radius = reaches[rays / 2];
  const double wobble = std::min(wobble_share * circle.radius, most_wobble_mm);
  const bool is_round =
      reaches[most_stray_rays] > circle.radius - wobble && circle.outermost < circle.radius + wobble;
  return is_round && circle.radius >= least_radius_mm ? std::optional{circle} : std::nullopt;
}

// The middles of the other shapes that could lie inside this one.
std::vector<Point> guests_of(const Box& own, std::span<const Box> boxes) {
  std::vector<Point> guests;
  for (const Box& box : boxes) {
    if (box.size().x < own.size().x && box.size().y < own.size().y && own.holds(box.middle())) {
      guests.push_back(box.middle());
    }
  }
  return guests;
}

// Nothing can get into an empty hole, so it is filled. Gives a disc, or else leaves the polygon to be cut.
std::optional<Circle> smooth(Polygon& polygon, std::span<const Point> guests) {
  std::erase_if(polygon.holes, [&](const Ring& hole) {
    const Box box = vision::box_of(hole);
    return std::ranges::none_of(guests, [&](Point guest) { return box.holds(guest); });
  });
  const std::optional<Circle> circle = circle_of(polygon.outline);
  const auto is_within = [&](Point guest) { return length(guest - circle->centre) < circle->radius; };
  if (circle && std::ranges::none_of(guests, is_within)) {
    return circle;
  }
  if (circle && !polygon.holes.empty()) {
    polygon.outline.clear();
    for (int number = 0; number < rays; ++number) {
      polygon.outline.push_back(circle->centre + circle->outermost * ray(number));
    }
  }
  return std::nullopt;
}

void drop_weak_corners(Ring& piece) {
  for (std::size_t at = 0; at < piece.size() && piece.size() >= 3;) {
    const Point in = piece[at] - piece[(at + piece.size() - 1) % piece.size()];
    const Point out = piece[(at + 1) % piece.size()] - piece[at];
    if (length(in) < shortest_edge_mm || cross(in, out) < least_bend_mm2) {
      piece.erase(piece.begin() + static_cast<std::ptrdiff_t>(std::exchange(at, 0)));
    } else {
      ++at;
    }
  }
}

Point centre_of(std::span<const Ring> pieces) {
  Point moment;
  double area = 0;
  for (const Ring& piece : pieces) {
    for (std::size_t at = 2; at < piece.size(); ++at) {
      const double own = cross(piece[at - 1] - piece[0], piece[at] - piece[0]);
      moment = moment + own / 3 * (piece[0] + piece[at - 1] + piece[at]);
      area += own;
    }
  }
  return 1 / area * moment;
}

Cutout disc(const Box& drawn, Point centre, double radius) {
  return {.middle = drawn.middle(),
          .centre = centre,
          .radius = radius,
          .box{{-radius, -radius}, {radius, radius}},
          .area = std::numbers::pi * radius * radius,
          .gyration_squared = radius * radius / 2};
}

Cutout cutout_of(const Box& drawn, Pieces pieces) {
  std::ranges::for_each(pieces, drop_weak_corners);
  std::erase_if(pieces, [](const Ring& piece) { return vision::signed_area(piece) < least_piece_mm2; });
  if (pieces.empty()) {
    return disc(drawn, drawn.middle(),
                std::max(least_radius_mm, std::min(drawn.size().x, drawn.size().y) / 2));
  }
  std::ranges::sort(pieces, std::greater{}, [](const Ring& piece) { return vision::signed_area(piece); });
  Cutout cutout{.middle = drawn.middle(), .centre = centre_of(pieces), .area = area_of(pieces)};
  for (Ring& piece : pieces) {
    std::ranges::transform(piece, piece.begin(), [&](Point corner) { return corner - cutout.centre; });
    Point from = piece.back();
    for (const Point to : piece) {
      cutout.gyration_squared +=
          cross(from, to) * (dot(from, from) + dot(from, to) + dot(to, to)) / (12 * cutout.area);
      from = to;
    }
  }
  cutout.gyration_squared = std::max(cutout.gyration_squared, least_radius_mm * least_radius_mm);
  cutout.box = {drawn.low - cutout.centre, drawn.high - cutout.centre};
  cutout.core = centre_of(std::span{pieces}.first(1));
  cutout.pieces = std::move(pieces);
  return cutout;
}

}  // namespace

std::vector<Cutout> cutouts_of(const Drawing& drawing) {
  std::vector<Polygon> polygons;
  std::vector<Box> boxes;
  boxes.reserve(drawing.shapes.size());
  for (const Shape& shape : drawing.shapes) {
    boxes.push_back(vision::box_of(polygons.emplace_back(drawing.polygon_of(shape)).outline));
  }
  std::vector<std::optional<Circle>> discs;
  std::vector<Polygon> uncut;
  for (std::size_t number = 0; number < polygons.size(); ++number) {
    if (!discs.emplace_back(smooth(polygons[number], guests_of(boxes[number], boxes)))) {
      uncut.push_back(std::move(polygons[number]));
    }
  }
  std::vector<Pieces> cut = cut_up(uncut, tolerance_mm, most_pieces);
  std::vector<Cutout> cutouts;
  cutouts.reserve(discs.size());
  auto pieces = cut.begin();
  for (std::size_t number = 0; number < discs.size(); ++number) {
    cutouts.push_back(discs[number] ? disc(boxes[number], discs[number]->centre, discs[number]->radius)
                                    : cutout_of(boxes[number], std::move(*pieces++)));
  }
  return cutouts;
}

}  // namespace feltwork::arena::page
