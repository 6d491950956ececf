// Finds the spots and saddles of a picture: places that can be found again in another view of it.
#pragma once

#include <span>

#include "vision/targets/pyramid.h"

namespace feltwork::vision {

struct Keypoint {
  float x = 0;
  float y = 0;
  int strength = 0;
};

// Keeps its working memory between pictures, and nothing else.
class KeypointDetector {
 public:
  static constexpr int cell_px = 32;

  // The strongest `per_cell` of each square cell, so that a dim part keeps its share beside a bright one.
  // They come cell by cell, by rows of cells.
  std::vector<Keypoint> detect(const PaddedImage& image, int per_cell);

  // The last picture, blurred as descriptors want it.
  GreyView smoothed() const { return smoothed_.view(); }

 private:
  PaddedImage scratch_;
  PaddedImage smoothed_;
  std::vector<std::int16_t> responses_;
};

}  // namespace feltwork::vision
