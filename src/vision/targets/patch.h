// Finds a small patch of a picture in a frame, to a fraction of a pixel.
#pragma once

#include "vision/sampling.h"

namespace feltwork::vision {

constexpr int patch_px = Grid::pitch;
constexpr double patch_reach_px = 4;

struct PatchMatch {
  double detail = 0;    // the patch's own slope in its plainest direction, in grey levels a pixel
  double likeness = 0;  // the correlation where it fits best, up to 1; 0 if it fits nowhere
  Point shift;          // of that place from where it was expected
  double doubt_px = 0;  // the shift's standard deviation, in its vaguest direction
};

// Searches within `patch_reach_px` of the place whose top-left pixel is given, whatever the light. That place
// must lie inside the frame, whose sides must be twice the patch's or more.
PatchMatch find_patch(const Grid& patch, GreyView frame, int left, int top);

}  // namespace feltwork::vision
