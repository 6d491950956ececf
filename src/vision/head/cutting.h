// Cuts small upright pictures out of a frame, for the detector and for the patches that follow a head.
#pragma once

#include <span>

#include "vision/cards/colour_pyramid.h"
#include "vision/head/head_box.h"
#include "vision/network/tensor.h"

namespace feltwork::vision {

class HeadCutter {
 public:
  static constexpr int min_side_px = ColourPyramid::min_side_px;

  // Borrows the frame, whose sides must be `min_side_px` or more. Only the part round `reach` can be cut, so
  // a large frame costs no more than a small one. Beyond that part its rim continues.
  void assign(ColourView frame, const HeadBox& reach);

  // The halving of the frame in which a cut of this side misses no pixel.
  static int level_for(const HeadBox& box, int side_px);

  // Brightness, by rows. The side must be a multiple of 16.
  void cut_grey(const HeadBox& box, int side_px, int level, std::span<float> grey) const;

  // Red, green and blue from -1 to 1, and black beyond the frame. They are brightened if the middle is dim:
  // `metered` is that part's share of the side.
  void cut_colours(const HeadBox& box, double metered, const Tensor& colours) const;

  // Where a cut's pixels lie in one level.
  struct Lattice {
    ColourView picture;
    Point first;
    Stretch steps;
  };

 private:
  Lattice lattice(const HeadBox& box, int side_px, int level) const;

  ColourPyramid pyramid_;
  Point corner_;  // of the part, in the frame
};

}  // namespace feltwork::vision
