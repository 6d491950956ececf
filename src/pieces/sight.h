// Lines of sight, which run between the middles of squares and so are the same both ways.
#pragma once

#include <cstdint>

#include "pieces/grid.h"

namespace feltwork::pieces {

enum class Sight : std::uint8_t {
  clear,
  grazed,  // the line touches an obstacle's corner
  barred,  // it runs through an obstacle, or between two whose corners meet
};

// The line's own two squares are no obstacle to it.
Sight sight_between(const Grid<bool>& obstacles, Cell from, Cell to);

}  // namespace feltwork::pieces
