// Colour pictures, owned and borrowed: four bytes a pixel, red, green, blue and one that is ignored.
#pragma once

#include "vision/image.h"

namespace feltwork::vision {

constexpr int colour_bytes = 4;

// Borrows the caller's pixels, which need no alignment and no padding after the last row.
struct ColourView {
  const std::uint8_t* pixels = nullptr;
  int width = 0;
  int height = 0;
  int stride = 0;  // bytes from one row to the next

  const std::uint8_t* row(int y) const { return pixels + static_cast<std::ptrdiff_t>(y) * stride; }
};

struct ColourImage {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;

  void resize(int new_width, int new_height) {
    width = new_width;
    height = new_height;
    pixels.resize(static_cast<std::size_t>(width) * height * colour_bytes);
  }

  std::uint8_t* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width * colour_bytes; }
  ColourView view() const { return {pixels.data(), width, height, width * colour_bytes}; }
};

}  // namespace feltwork::vision
