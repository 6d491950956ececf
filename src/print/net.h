// The flat shape that folds up into a box or a ramp. It has no bottom, and stands on flaps that fold under.
// Lengths are millimetres from the middle of its top, with y down the page and the front towards -y.
#pragma once

#include <vector>

#include "arena/props.h"
#include "vision/geometry/point.h"

namespace feltwork::print {

struct Edge {
  vision::Point from;
  vision::Point to;
};

// Clockwise. Its first edge is the fold by which it hangs from the rest.
using Panel = std::vector<vision::Point>;

Edge edge_of(const Panel& panel, std::size_t index);

struct GlueTab {
  Panel panel;
  Edge meets;  // the edge of another wall, which its fold comes to lie along
};

struct Net {
  Panel top;
  std::vector<Panel> walls;
  std::vector<GlueTab> tabs;
  std::vector<Panel> feet;

  std::vector<Panel> panels() const;
};

Net net_of(const arena::FoldedProp& prop);

// Each edge is in one of them, once.
std::vector<Edge> cuts_of(const Net& net);
std::vector<Edge> folds_of(const Net& net);

}  // namespace feltwork::print
