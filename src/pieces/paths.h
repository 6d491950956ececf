// Walking on a board. A step goes to any of the eight squares around, but not between two that are blocked.
#pragma once

#include <limits>
#include <span>

#include "pieces/grid.h"

namespace feltwork::pieces {

// What it costs to enter each square.
using Terrain = Grid<int>;
constexpr int blocked = 0;

constexpr int out_of_reach = std::numeric_limits<int>::max();

// The cost of the cheapest walk to each square, where that is at most `most`. A walk that enters one of the
// `halts` ends there. The start itself may be blocked, or a halt.
Grid<int> walking_costs(const Terrain& terrain, Cell from, int most, std::span<const Cell> halts = {});

// The squares of a cheapest walk to any of the goals, without its start. A goal may be entered though it is
// blocked, at a cost of 1. Empty if there is no such walk.
std::vector<Cell> route(Terrain terrain, Cell from, std::span<const Cell> goals);

}  // namespace feltwork::pieces
