// A picture, prepared so that it can be found in frames and followed through them.
#pragma once

#include <variant>

#include "vision/targets/landmarks.h"
#include "vision/targets/rating.h"
#include "vision/targets/refusal.h"

namespace feltwork::vision {

struct Target {
  Picture picture;
  Landmarks landmarks;
  Rating rating;
  Point size_mm;

  // From the picture's pixels to millimetres from its centre: x to the right, y towards its top.
  Homography to_plane() const;
};

// The same pixels always give the same target. `ignored` is a part whose content may change, such as the game
// inside a screen's border, in shares of the picture from its top left.
std::variant<Target, Refusal> prepare_target(GreyView image, double width_mm, const Box& ignored = {});

}  // namespace feltwork::vision
