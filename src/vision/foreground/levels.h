// A frame reduced to cells of a few pixels each, whose grey levels are not rounded.
#pragma once

#include "vision/image.h"

namespace feltwork::vision {

struct Levels {
  int width = 0;
  int height = 0;
  std::vector<float> cells;  // by rows

  void resize(int new_width, int new_height) {
    width = new_width;
    height = new_height;
    cells.resize(static_cast<std::size_t>(width) * height);
  }

  float* row(int y) { return cells.data() + static_cast<std::ptrdiff_t>(y) * width; }
  const float* row(int y) const { return cells.data() + static_cast<std::ptrdiff_t>(y) * width; }
};

// Each cell is the mean of a square of pixels. Those left over at the right and the bottom are dropped.
void reduce(GreyView frame, int cell_px, Levels& result);

}  // namespace feltwork::vision
