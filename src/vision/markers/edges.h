// The detector's fourth stage: moves a quad's sides onto the edges in the grey picture.
#pragma once

#include <optional>

#include "vision/geometry/point.h"
#include "vision/image.h"

namespace feltwork::vision {

struct FittedQuad {
  Quad corners;                 // clockwise
  std::array<float, 4> margin;  // the grey of the paper beside each side
  float dimmest_margin = 0;     // and where it is darkest
  double roughness = 0;         // how far the edges stray from straight lines, in cells
};

// `cells` is the marker's width, border included. Each side looks for its edge within most of a cell, but
// no further than `max_reach_px`. Fails unless the quad is darker than its surroundings.
std::optional<FittedQuad> fit_edges(GreyView image, const Quad& quad, int cells, double max_reach_px);

}  // namespace feltwork::vision
