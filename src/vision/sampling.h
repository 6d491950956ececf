// Reads a picture between its pixels, many points at once. Pictures must be at least 4 by 2 pixels.
#pragma once

#include <array>

#include "vision/colour.h"
#include "vision/geometry/homography.h"

namespace feltwork::vision {

// A square grid of values, by rows of `pitch`. The unused ends of rows hold nothing of use.
struct Grid {
  static constexpr int pitch = 8;

  std::array<float, std::size_t{pitch} * pitch> values;

  float& at(int column, int row) { return values[row * pitch + column]; }
  float at(int column, int row) const { return values[row * pitch + column]; }
};

// The grey at `to_image(column, row)` for each place of the grid. Beyond the frame its rim continues.
Grid sample_grid(GreyView image, const Homography& to_image);

// Fills `result`, whose size is given, likewise. Each pixel is the mean of `taps` points down its height.
void warp(GreyView image, const Homography& to_image, int taps, GreyImage& result);

// Likewise for red, green and blue, which have one size, with one tap.
void warp(ColourView image, const Homography& to_image, std::array<GreyImage, 3>& result);

// Short lines, evenly spaced, that each cross an edge from its dark side to its light side.
struct EdgeSearch {
  Point first;    // the middle of the first line
  Point spacing;  // from one line to the next
  Point reach;    // from the middle of a line to its light end
};

struct EdgeCrossings {
  static constexpr int count = 16;

  std::array<float, count> offset;    // where the edge lies, from -1 (the dark end) to 1
  std::array<float, count> contrast;  // the grey levels gained
  std::array<float, count> light;     // the highest grey beyond the middle
};

EdgeCrossings cross_edge(GreyView image, const EdgeSearch& search);

}  // namespace feltwork::vision
