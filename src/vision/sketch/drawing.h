// What the sketch reader makes of a frame.
#pragma once

#include <cstdint>

#include "vision/geometry/polygon.h"

namespace feltwork::vision {

// One connected patch of black ink, or of coloured.
struct DrawnShape {
  bool is_fixed = false;                 // it is black
  std::array<std::uint8_t, 3> colour{};  // red, green and blue, on white paper under white light
  Polygon polygon;                       // its outline is clockwise, and its holes anticlockwise
};

struct Drawing {
  static constexpr std::size_t most_shapes = 200;
  static constexpr std::size_t most_points = 12'000;

  // A crowded page has more than the limits allow, and its largest shapes are given.
  enum class Verdict : std::uint8_t { drawing, blank, no_page, crowded };

  Verdict verdict = Verdict::no_page;
  Quad page{};  // clockwise from the top left; a side that is out of sight lies at the frame's edge
  std::vector<DrawnShape> shapes;  // the largest first
};

}  // namespace feltwork::vision
