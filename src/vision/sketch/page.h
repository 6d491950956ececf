// Where the page lies in a frame.
#pragma once

#include "vision/masks.h"
#include "vision/sketch/page_edges.h"

namespace feltwork::vision::sketch {

// In pixels.
struct Page {
  Quad corners{};
  std::vector<Side> sides;  // those that show, moved in a little so that no table lies within them
  bool is_given = false;    // and not found, so that it is known to be paper up to its very edge

  // How far a point lies within both the page and the frame.
  double depth_of(Point point, const Box& frame) const;

  // For each row of a grid of squares of this side, those whose middles are on the page and off the grid's
  // margin.
  std::vector<CellRun> rows(int width, int height, int side_px, int margin) const;
};

// The whole frame if no edge of a page shows.
Page find_page(const Cells& cells, int width_px, int height_px);

// The corners must be clockwise and convex.
Page page_within(const Quad& corners);

}  // namespace feltwork::vision::sketch
