// Lays a picture exactly over a frame by finding many small patches of it, and tells whether it is there.
#pragma once

#include "vision/targets/overlay.h"

namespace feltwork::vision {

struct Alignment {
  Homography to_frame;                 // from the picture's pixels to the frame's
  std::vector<Correspondence> agreed;  // the patches that lie where it says, with `plane` on the picture
  int missed = 0;                      // those that should have been seen there, and were not
  double evidence = 0;  // about the logarithm of the odds that the picture is there, against chance
  int level = 0;        // of the frame's pyramid
  Layout layout;        // in that level

  double agreed_share() const { return agreed.empty() ? 0 : 1.0 * agreed.size() / (agreed.size() + missed); }
};

struct Pass {
  int level = 0;
  int patches = 0;                                           // about so many, where there is room
  Box within{{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};  // in the frame's pixels
};

// Corrects a guess that is off by no more than a few of the level's pixels.
Alignment align(const Picture& picture, const Pyramid& frame, const Homography& guess, const Pass& pass);

// The same with the patches of an earlier frame of this size.
Alignment align(const Picture& picture, const Pyramid& frame, const Homography& guess, int level,
                Layout layout);

// Aligns from `top_level` down, as far as the frame is sharp, and ends with `patches` patches.
Alignment align_downwards(const Picture& picture, const Pyramid& frame, const Homography& guess,
                          int top_level, int patches);

// The part of the frame that the picture can touch.
Box reach_in_frame(const Picture& picture, const Pyramid& frame, const Homography& to_frame);

// The coarsest level in which enough of the picture's patches fit to steer by.
int top_level_for(const Picture& picture, const Pyramid& frame, const Homography& to_frame);

}  // namespace feltwork::vision
