// A picture as one level of a frame should show it, cut into patches that can each be looked for.
#pragma once

#include "vision/targets/patch.h"
#include "vision/targets/picture.h"

namespace feltwork::vision {

// Places and lengths are in the pixels of that level.
struct Layout {
  std::vector<Point> middles;  // of the patches, from left to right
  double spacing_px = 0;
};

// Spreads about `count` patches evenly over a region of the image, and moves each to the best anchor nearby.
Layout lay_out(const Picture& picture, GreyView image, const Homography& to_image, const Box& region,
               int count);

// Looks for the part of the picture that `to_picture` puts under a patch of the layout.
PatchMatch look_for(const Picture& picture, GreyView image, const Homography& to_picture, Point middle);

}  // namespace feltwork::vision
