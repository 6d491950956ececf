// A small upright picture of a place, as a network takes it. training/cards/patches.py cuts them alike.
#pragma once

#include "vision/cards/colour_pyramid.h"
#include "vision/cards/place.h"
#include "vision/network/tensor.h"

namespace feltwork::vision {

constexpr int patch_channels = 3;
constexpr int largest_patch_px = 40;

// Fills the square `patch`, in whose middle the index is `index_px` tall. Its values have a mean of 0 and a
// spread of about 1. Beyond the frame its rim continues.
void cut_patch(const ColourPyramid& pyramid, const Place& place, double index_px, const Tensor& patch);

}  // namespace feltwork::vision
