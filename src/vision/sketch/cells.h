// A frame in cells of a few pixels, with its pen strokes painted out. Light and paper are judged on these.
#pragma once

#include <array>

#include "vision/colour.h"

namespace feltwork::vision::sketch {

using Colour = std::array<float, 3>;  // red, green and blue

struct Cells {
  int side_px = 0;
  std::array<GreyImage, 3> planes;

  int width() const { return planes[0].width; }
  int height() const { return planes[0].height; }

  Colour at(int x, int y) const {
    const auto level = [&](int channel) -> float { return planes[channel].pixels[y * width() + x]; };
    return {level(0), level(1), level(2)};
  }
};

// Takes a picture with one pixel a cell. Whatever is dark and narrower than five cells becomes like what lies
// round it, and any other edge stays where it is.
void paint_out_strokes(ColourView reduced, int side_px, Cells& cells);

}  // namespace feltwork::vision::sketch
