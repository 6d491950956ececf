// Which cells of a card's picture can be seen.
#pragma once

#include "vision/cards/taught/ink.h"

namespace feltwork::vision::taught {

// By rows: 1 for a cell that shows, and 0 for one that does not.
using Showing = std::vector<float>;

// Cells show if they lie in the frame, and clear of the cards that cover this one and of their shadows.
Showing showing_of(const Quad& card, Detail detail, const Box& frame, std::span<const Quad> covers);

// Also hides the cells that a mask of the coarse detail has.
void hide(Showing& showing, Detail detail, const GreyImage& blocks);

float share_of(const Showing& showing);

bool touch(const Quad& a, const Quad& b);

}  // namespace feltwork::vision::taught
