// Cuts a flat picture out of a photo, and undoes the slant at which it was taken.
#pragma once

#include <variant>

#include "vision/geometry/point.h"
#include "vision/image.h"
#include "vision/targets/refusal.h"

namespace feltwork::vision {

constexpr int max_straightened_side_px = 1024;

// The width over the height of a rectangle that a camera saw with these corners, clockwise from its top left.
double aspect_from_perspective(int photo_width, int photo_height, const Quad& corners);

// `corners` are the picture's own top left, top right, bottom right and bottom left. `aspect` is its width
// over its height; without it, the perspective tells. Colours are straightened one plane at a time.
std::variant<GreyImage, Refusal> straighten(GreyView photo, const Quad& corners,
                                            std::optional<double> aspect = {});

}  // namespace feltwork::vision
