// A frame boiled down to a few hundred grey levels: enough to judge the light, and to tell that the camera
// moved.
#pragma once

#include <array>

#include "vision/image.h"

namespace feltwork::vision {

constexpr int thumbnail_width = 32;
constexpr int thumbnail_height = 24;

using Thumbnail =
    std::array<std::uint8_t, static_cast<std::size_t>(thumbnail_width) * thumbnail_height>;  // by rows

// Each level is the mean of its part of the frame. A frame smaller than a thumbnail gives a black one.
Thumbnail thumbnail_of(GreyView frame);

}  // namespace feltwork::vision
