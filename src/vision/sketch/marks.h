// The connected patches of ink that a pen made, without specks, smudges, shadows and slivers of the table.
#pragma once

#include "vision/sketch/tint.h"

namespace feltwork::vision::sketch {

// Whether it is large enough to play with, in a frame whose cells are this wide.
bool is_more_than_a_speck(const CellRegion& region, int cell_px);

// `floors` are what `ink.mask` was made with.
std::vector<CellRegion> find_marks(const Ink& ink, const GreyImage& floors, int cell_px, const Page& page,
                                   const TintJudge& judge);

}  // namespace feltwork::vision::sketch
