// Boards: grids whose squares are nodes, and hold the pieces that stand on them.
#pragma once

#include "world/tree.h"

namespace feltwork::pieces {

// Makes a board's squares, row by row, and stands each of its declared pieces on one.
void lay_squares(world::Tree& game, world::NodeId board);

// Nothing beyond the edge.
std::optional<world::NodeId> square_at(const world::Tree& game, world::NodeId board, std::int64_t column,
                                       std::int64_t row);

// The square itself, or the one that a piece stands on.
std::optional<world::NodeId> square_of(const world::Tree& game, world::NodeId thing);

// The square so many columns to the right and rows towards the first seat.
std::optional<world::NodeId> square_from(const world::Tree& game, world::NodeId square, std::int64_t columns,
                                         std::int64_t rows);

}  // namespace feltwork::pieces
