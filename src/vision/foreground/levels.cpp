#include "vision/foreground/levels.h"

#include <algorithm>

namespace feltwork::vision {
namespace {

// The compiler vectorises this wherever it knows `cell_px`.
inline void sum_across(const std::uint16_t* columns, int cell_px, int width, float* row) {
  const float share = 1.0F / static_cast<float>(cell_px * cell_px);
  for (int x = 0; x < width; ++x) {
    int sum = 0;
    for (int column = 0; column < cell_px; ++column) {
      sum += columns[x * cell_px + column];
    }
    row[x] = share * static_cast<float>(sum);
  }
}

}  // namespace

void reduce(GreyView frame, int cell_px, Levels& result) {
  result.resize(frame.width / cell_px, frame.height / cell_px);
  std::vector<std::uint16_t> columns(frame.width);
  for (int y = 0; y < result.height; ++y) {
    std::ranges::fill(columns, 0);
    for (int line = 0; line < cell_px; ++line) {
      const std::uint8_t* pixels = frame.row(y * cell_px + line);
      for (int x = 0; x < frame.width; ++x) {
        columns[x] += pixels[x];
      }
    }
    if (cell_px == 2) {
      sum_across(columns.data(), 2, result.width, result.row(y));
    } else if (cell_px == 4) {
      sum_across(columns.data(), 4, result.width, result.row(y));
    } else {
      sum_across(columns.data(), cell_px, result.width, result.row(y));
    }
  }
}

}  // namespace feltwork::vision
