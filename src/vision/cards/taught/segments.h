// The straight edges of a frame, down to the faint shadow of one white card on another.
#pragma once

#include "vision/cards/taught/planes.h"

namespace feltwork::vision::taught {

// In the frame's pixels. It runs clockwise around what is light.
struct Segment {
  Point from;
  Point direction;  // of length 1
  double length = 0;
  double contrast = 0;  // in grey levels
  int paper = 0;        // the whiteness of its light side

  Point to() const { return from + length * direction; }
  Point middle() const { return from + length / 2 * direction; }
  double strength() const { return length * std::sqrt(contrast) * paper; }
};

// Kept between frames. The slopes are Sobel's.
struct SegmentMemory {
  std::vector<std::int16_t> across;
  std::vector<std::int16_t> down;
  std::vector<std::int16_t> steepness;
  std::vector<std::uint8_t> crests;  // set where an edge is steepest, until a segment takes the pixel
};

// The strongest few hundred, the strongest first.
std::vector<Segment> find_segments(const Planes& planes, SegmentMemory& memory);

}  // namespace feltwork::vision::taught
