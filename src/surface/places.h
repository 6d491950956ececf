// A game's zones and squares, as shapes on the table.
#pragma once

#include "vision/geometry/point.h"
#include "world/tree.h"

namespace feltwork::surface {

vision::Point table_size(const world::Tree& game);

// Of a zone or a square, made so much larger all round.
vision::Quad outline(const world::Tree& game, world::NodeId place, double margin_mm = 0);

// Where real cards are played: the first zone in which cards lie thrown, with room for a poor throw, or else
// the middle of the table.
vision::Quad playing_area(const world::Tree& game);

}  // namespace feltwork::surface
