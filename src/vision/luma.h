// Turns colour pixels into grey ones.
#pragma once

#include "vision/image.h"

namespace feltwork::vision {

// Weighs red, green and blue as BT.601 does, and ignores alpha. `grey` gives the size; `stride` is in bytes.
void luma_from_rgba(const std::uint8_t* rgba, int stride, GreyImage& grey);

}  // namespace feltwork::vision
