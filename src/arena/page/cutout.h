// What a drawn shape is to physics: a disc or convex pieces, with a weight. In the arena's millimetres.
#pragma once

#include "arena/cutting.h"
#include "arena/drawing.h"
#include "arena/space.h"

namespace feltwork::arena::page {

struct Cutout {
  Point middle;  // of the box round it as drawn. Its pose is this point's.
  Point centre;  // of mass, as drawn

  // The rest is about its centre.
  double radius = 0;  // of a disc, which has no pieces
  Pieces pieces;      // the largest first
  vision::Box box;
  Point core;  // deep in its ink
  double area = 0;
  double gyration_squared = 0;

  double reach() const { return std::max(length(box.low), length(box.high)); }
};

// One for each shape. Whatever the rings, each has a disc or a piece that Box2D can take.
std::vector<Cutout> cutouts_of(const Drawing& drawing);

}  // namespace feltwork::arena::page
