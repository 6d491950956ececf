#include "vision/thumbnail.h"

#include <algorithm>
#include <numeric>

namespace feltwork::vision {

Thumbnail thumbnail_of(GreyView frame) {
  constexpr int rows_sampled = 8;  // of each cell, at least
  Thumbnail thumbnail{};
  const int cell_width = frame.width / thumbnail_width;
  const int cell_height = frame.height / thumbnail_height;
  const int row_step = std::max(1, cell_height / rows_sampled);
  for (int cell = 0; cell_width > 0 && cell_height > 0 && cell < std::ssize(thumbnail); ++cell) {
    const int left = cell % thumbnail_width * frame.width / thumbnail_width;
    const int top = cell / thumbnail_width * frame.height / thumbnail_height;
    unsigned sum = 0;
    unsigned count = 0;
    for (int y = top; y < top + cell_height; y += row_step, count += cell_width) {
      sum = std::accumulate(frame.row(y) + left, frame.row(y) + left + cell_width, sum);
    }
    thumbnail[cell] = static_cast<std::uint8_t>(sum / count);
  }
  return thumbnail;
}

}  // namespace feltwork::vision
