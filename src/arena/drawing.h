// The shapes of a pen drawing, as a plain value and as nodes of a game's tree.
//
// Lengths are whole steps of a tenth of a millimetre, from the page's top left corner, with y down.
#pragma once

#include "vision/geometry/polygon.h"
#include "world/tree.h"

namespace feltwork::arena {

constexpr double steps_in_a_mm = 10;
constexpr int longest_side = 3000;
constexpr int shortest_side = 300;
constexpr std::size_t most_shapes = 256;
constexpr std::size_t most_points = 16'000;  // in all

// Each is x, y, x, y and so on.
using Rings = std::vector<std::vector<int>>;

struct Shape {
  Rings rings;  // the outline, and then the holes
  std::string colour;
  bool is_fixed = false;
  bool is_stock = false;  // nobody drew it
  world::NodeId id = 0;
};

struct Drawing {
  int width = 0;
  int height = 0;
  std::vector<Shape> shapes;
  std::optional<std::size_t> ball;
  std::optional<std::array<int, 2>> goal;

  vision::Point size_mm() const { return {width / steps_in_a_mm, height / steps_in_a_mm}; }

  // In the arena's frame, with the page in its middle.
  vision::Point in_mm(int x, int y) const {
    return {(x - width / 2.0) / steps_in_a_mm, (height / 2.0 - y) / steps_in_a_mm};
  }
  vision::Polygon polygon_of(const Shape& shape) const;
};

// As "x y x y x y, x y ...". Reading throws at anything else.
Rings rings_in(std::string_view text);
std::string text_of(const Rings& rings);

// Throws an error that says which limit it is past.
void check(const Drawing& drawing);

// Of a `page` or a `level`. Throws as `check` does.
Drawing drawing_at(const world::Tree& game, world::NodeId node);

// It replaces any that the node has.
void put_drawing(world::Tree& game, world::NodeId node, const Drawing& drawing);

}  // namespace feltwork::arena
