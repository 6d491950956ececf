// The detector's first stage: which pixels are dark, compared with those around them.
#pragma once

#include <cstdint>
#include <vector>

#include "vision/image.h"

namespace feltwork::vision {

// One bit a pixel, the leftmost in the lowest bit. Every row ends in at least one clear bit.
struct BitImage {
  static constexpr int word_bits = 64;

  int words_per_row = 0;
  int height = 0;
  std::vector<std::uint64_t> words;

  std::uint64_t* row(int y) { return words.data() + static_cast<std::ptrdiff_t>(y) * words_per_row; }
  const std::uint64_t* row(int y) const {
    return words.data() + static_cast<std::ptrdiff_t>(y) * words_per_row;
  }
};

constexpr int tile_px = 4;

// A pixel is judged against the darkest and the lightest of the 3 by 3 tiles around it. Where those differ
// little nothing is dark, so plain and finely textured surfaces cost the later stages nothing.
struct Thresholded {
  BitImage dark;      // a little above halfway, which keeps thin and glossy borders in one piece
  BitImage darkest;   // the lowest quarter: keeps white paper in a shadow apart from black ink
  GreyImage reduced;  // one pixel a tile
  std::vector<std::uint8_t> scratch;
};

// The picture must be at least 8 pixels wide. Reuses the memory of `result`.
void threshold(GreyView image, Thresholded& result);

}  // namespace feltwork::vision
