// Looks over a whole frame, at each scale, for anything like an index. training/cards/finder.py trains its
// network.
#pragma once

#include "vision/cards/colour_pyramid.h"
#include "vision/cards/place.h"
#include "vision/network/network.h"

namespace feltwork::vision {

constexpr int finder_outputs = 24;

// The likeliest first.
std::vector<Candidate> find_indices(const ColourPyramid& pyramid, Network& finder);

}  // namespace feltwork::vision
