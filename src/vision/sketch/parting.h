// Sorts marks into black and coloured, and parts those that are both.
#pragma once

#include "vision/sketch/tint.h"

namespace feltwork::vision::sketch {

struct Patch {
  CellRegion region;
  bool is_black = false;
  Colour shade{};
};

// No two patches touch, even at a corner.
std::vector<Patch> part_inks(std::vector<CellRegion> marks, const Ink& ink, const TintJudge& judge,
                             int cell_px);

}  // namespace feltwork::vision::sketch
