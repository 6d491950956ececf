#include "vision/sketch/cells.h"

#include <algorithm>

#include "vision/masks.h"

namespace feltwork::vision::sketch {
namespace {

constexpr int reach_cells = 2;

// With a margin that continues the rim, so that a shadow which deepens towards the frame's edge is no stroke.
void copy_channel(ColourView picture, int channel, GreyImage& padded) {
  const int width = picture.width;
  padded.resize(width + 2 * reach_cells, picture.height + 2 * reach_cells);
  for (int y = 0; y < padded.height; ++y) {
    const std::uint8_t* from = picture.row(std::clamp(y - reach_cells, 0, picture.height - 1)) + channel;
    std::uint8_t* to = padded.row(y) + reach_cells;
    for (int x = 0; x < width; ++x) {
      to[x] = from[x * colour_bytes];
    }
    std::fill_n(to - reach_cells, reach_cells, to[0]);
    std::fill_n(to + width, reach_cells, to[width - 1]);
  }
}

}  // namespace

void paint_out_strokes(ColourView reduced, int side_px, Cells& cells) {
  cells.side_px = side_px;
  GreyImage padded;
  for (int channel = 0; channel < 3; ++channel) {
    copy_channel(reduced, channel, padded);
    grow(padded, reach_cells);
    shrink(padded, reach_cells);
    GreyImage& plane = cells.planes[channel];
    plane.resize(reduced.width, reduced.height);
    for (int y = 0; y < plane.height; ++y) {
      std::copy_n(padded.row(y + reach_cells) + reach_cells, plane.width, plane.row(y));
    }
  }
}

}  // namespace feltwork::vision::sketch
