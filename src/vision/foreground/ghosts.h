// Where a thing of the background has been taken away, the frame differs as if one had been put down. Only
// the edges tell the two apart: a thing has them in the frame, and a ghost in the background.
#pragma once

#include "vision/foreground/levels.h"
#include "vision/masks.h"

namespace feltwork::vision {

// The region's cells that border on unmasked ones, as offsets. None is within two cells of the frame's edge.
std::vector<int> rim_of(const CellRegion& region, const GreyImage& mask);

// An unclear rim is that of print which has shifted, of a pool of light, or of part of a hand.
enum class Rim { thing, unclear, ghost };

Rim judge_rim(const std::vector<int>& rim, const Levels& now, const Levels& background);

// Takes the region into the background, with the unmasked cells round it, where its shadow was.
void absorb(const CellRegion& region, const GreyImage& mask, const Levels& now, Levels& background);

}  // namespace feltwork::vision
