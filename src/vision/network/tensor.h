// The values between two layers of a network: by rows, with each pixel's channels side by side.
#pragma once

#include <cstddef>

namespace feltwork::vision {

// Borrows its values. Rows and pixels may have spare values after them.
struct Tensor {
  float* values = nullptr;
  int width = 0;
  int height = 0;
  int pixel_step = 0;
  int row_step = 0;

  float* at(int x, int y) const {
    return values + static_cast<std::ptrdiff_t>(y) * row_step + x * pixel_step;
  }
};

}  // namespace feltwork::vision
