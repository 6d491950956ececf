// Shapes as a pen might draw them, and a table that has them on its page. Lengths are millimetres from the
// middle of a square page of 300, with y up.
#pragma once

#include "arena/page/laying.h"
#include "table/drawings.h"
#include "tests/arena/arena_table.h"

namespace feltwork::tests {

using arena::Point;

inline std::vector<int> ring_of(const std::vector<Point>& points) {
  std::vector<int> ring;
  for (const Point point : points) {
    ring.push_back(std::clamp(1500 + static_cast<int>(std::lround(10 * point.x)), 0, 3000));
    ring.push_back(std::clamp(1500 - static_cast<int>(std::lround(10 * point.y)), 0, 3000));
  }
  return ring;
}

// `wobble` is a share of the radius.
inline std::vector<int> round_ring(Point centre, double radius, double wobble = 0, int corners = 40) {
  std::vector<Point> points;
  for (int corner = 0; corner < corners; ++corner) {
    const arena::Spot way{.radians = 2 * std::numbers::pi * corner / corners};
    points.push_back(centre + radius * (1 + wobble * std::sin(5 * way.radians)) * way.right());
  }
  return ring_of(points);
}

inline std::vector<int> bar(Point from, Point to, double width) {
  const Point side = width / 2 / length(to - from) * Point{from.y - to.y, to.x - from.x};
  return ring_of({from - side, to - side, to + side, from + side});
}

inline arena::Shape black(arena::Rings rings) {
  return {std::move(rings), "#000000", true};
}

inline arena::Shape red(arena::Rings rings) {
  return {std::move(rings), "#ff0000"};
}

inline table::Level level_of(std::vector<arena::Shape> shapes) {
  return {{3000, 3000, std::move(shapes)}};
}

class PageTable : public ArenaTable {
 public:
  explicit PageTable(int seats = 1) : ArenaTable{json::object{{"game", "sketch"}, {"seats", seats}}} {}

  void lay(const table::Level& level) {
    take(table::drawing_input(state, level, "", false, person(0)));
    run(arena::tick_s);
  }

  const world::Node& page() const { return node("page"); }
  world::NodeId shape(int number) const { return page().children.at(number); }
  arena::Spot spot_of(int number) const { return spot(shape(number), page().count("resets"_n) % 128); }
  Point place(int number) const { return spot_of(number).place(); }

  void hold(int number, Point finger, world::Seat seat = 0) {
    drivers.controls[seat] = {.finger_x = finger.x / 150, .finger_y = finger.y / 150, .grip = shape(number)};
  }
};

// Discs, wobbly blobs and flowers in rows, of which every fifth is black.
inline table::Level busy_page(int shapes, int corners) {
  const int columns = static_cast<int>(std::ceil(std::sqrt(shapes)));
  const double pitch = 290.0 / columns;
  std::vector<arena::Shape> all;
  for (int number = 0; number < shapes; ++number) {
    const int row = number / columns;
    const Point centre{pitch * (number % columns + 0.5 + 0.05 * (row % 2)) - 145, 145 - pitch * (row + 0.5)};
    all.push_back(
        (number % 5 == 4 ? black : red)({round_ring(centre, 0.3 * pitch, number % 3 * 0.12, corners)}));
  }
  return level_of(all);
}

// Burrs in rows, which are the most pieces for their points, and which lock together in a heap.
inline table::Level spiky_page(int columns, int corners) {
  const double pitch = 288.0 / columns;
  std::vector<arena::Shape> burrs;
  for (int number = 0; number < columns * columns; ++number) {
    const int row = number / columns;
    const Point centre{pitch * (number % columns + 0.5) - 144, 144 - pitch * (row + 0.5)};
    std::vector<Point> points;
    points.reserve(corners);
    for (int corner = 0; corner < corners; ++corner) {
      const Point way = arena::Spot{.radians = 2 * std::numbers::pi * corner / corners}.right();
      points.push_back(centre + (corner % 2 == 0 ? 3 : 1) * pitch / 8 * way);
    }
    burrs.push_back(red({ring_of(points)}));
  }
  return level_of(burrs);
}

}  // namespace feltwork::tests
