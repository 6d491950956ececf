// Describes the surroundings of keypoints in a way that turning the picture, or dimming it, does not change.
#pragma once

#include "vision/targets/keypoints.h"

namespace feltwork::vision {

constexpr int descriptor_size = 32;
constexpr int descriptor_length = 127;

// A vector of length `descriptor_length`. The product of two tells how alike they are.
using Descriptor = std::array<std::int8_t, descriptor_size>;

struct Feature {
  Point place;
  Point direction;  // a unit vector towards its lightest side, which turns with the picture
  Descriptor descriptor;
};

std::vector<Feature> describe(GreyView smoothed, std::span<const Keypoint> keypoints);

}  // namespace feltwork::vision
