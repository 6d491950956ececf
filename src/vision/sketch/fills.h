// Finds the coloured-in shapes, which are too wide to have been painted out as strokes, and paints them out.
#pragma once

#include "vision/masks.h"
#include "vision/sketch/cells.h"

namespace feltwork::vision::sketch {

// The cells of a page, sorted. A hollow is one that is not known to be bare: it is in a shape, or on the
// steep edge of a shadow.
struct Terrain {
  GreyImage is_bare;
  GreyImage is_hollow;
  Cells brightest;  // of each cell and its neighbours
};

void paint_out_fills(Terrain terrain, const Colour& white, Cells& cells);

}  // namespace feltwork::vision::sketch
