// Grey pictures, owned and borrowed. (0, 0) is the centre of the top-left pixel.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace feltwork::vision {

// The largest frame that the recognisers take. They keep coordinates in 16 bits and offsets in 32.
constexpr int max_side_px = 16'384;
constexpr std::int64_t max_pixels = 128'000'000;

constexpr bool within_size_limit(std::int64_t width, std::int64_t height) {
  return width <= max_side_px && height <= max_side_px && width * height <= max_pixels;
}

// Borrows the caller's pixels, which need no alignment and no padding after the last row.
struct GreyView {
  const std::uint8_t* pixels = nullptr;
  int width = 0;
  int height = 0;
  int stride = 0;  // bytes from one row to the next, at least `width`

  const std::uint8_t* row(int y) const { return pixels + static_cast<std::ptrdiff_t>(y) * stride; }
};

struct GreyImage {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;

  void resize(int new_width, int new_height) {
    width = new_width;
    height = new_height;
    pixels.resize(static_cast<std::size_t>(width) * height);
  }

  std::uint8_t* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
  GreyView view() const { return {pixels.data(), width, height, width}; }
};

}  // namespace feltwork::vision
