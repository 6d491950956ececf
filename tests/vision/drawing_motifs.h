// Invents felt-pen drawings whose shapes can be counted.
#pragma once

#include "tests/vision/scene.h"
#include "vision/geometry/polygon.h"

namespace feltwork::scenes {

using Rgb = std::array<double, 3>;  // from 0 to 1

// In millimetres from the page's top left.
struct PenStroke {
  std::vector<vision::Point> points;
  double width_mm = 0;
  Rgb ink{};
  bool is_filled = false;
};

struct Doodle {
  static constexpr vision::Box page_mm{{0, 0}, {297, 210}};
  static constexpr vision::Box drawn_mm{{18, 14}, {279, 196}};

  std::vector<PenStroke> strokes;
  int fixed = 0;
  int movable = 0;
};

// Lines, rings, crosses and coloured-in shapes, some within others and some lying on a black line. There are
// always both black and coloured ones.
Doodle invent_doodle(Generator& generator);

// Black dots, evenly spread over the page.
Doodle specks(int count, double width_mm);

// A circle, as a line that ends where it began.
std::vector<vision::Point> circle(vision::Point middle, double radius);

}  // namespace feltwork::scenes
