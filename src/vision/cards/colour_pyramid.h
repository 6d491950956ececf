// A colour frame, and copies of it at a half, a quarter and so on. Each pixel is the mean of four.
#pragma once

#include "vision/colour.h"

namespace feltwork::vision {

class ColourPyramid {
 public:
  static constexpr int min_side_px = 16;

  // Borrows the frame. Memory is kept from one call to the next.
  void assign(ColourView frame);

  int size() const { return static_cast<int>(views_.size()); }
  ColourView operator[](int level) const { return views_[level]; }

 private:
  std::vector<ColourImage> halves_;
  std::vector<ColourView> views_;
};

}  // namespace feltwork::vision
