// A movement with its pace, size and rests taken out, so that two can be compared.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "devices/motion/vectors.h"

namespace feltwork::devices {

struct Frame {
  static constexpr double hz = 25;

  Sample felt;
  float effort = 0;  // how much happened since the frame before; 0 at rest
};

// Smooths samples that are already at `Frame::hz`.
std::vector<Frame> frames_of(std::span<const Sample> samples);

std::span<const Frame> without_rests(std::span<const Frame> frames);

float effort_of(std::span<const Frame> frames);

struct Signature {
  static constexpr int size = 24;

  struct Point {
    Sample push;     // less the mean, in units of `vigour_g`
    Sample heading;  // which way the push is changing
  };

  std::array<Point, size> points;  // equal efforts apart
  Sample up;                       // of length 1
  float vigour_g = 0;
  float seconds = 0;
};

constexpr float half_square(const Signature::Point& point) {
  return (dot(point.push, point.push) + dot(point.heading, point.heading)) / 2;
}

// Of two frames or more; `from` and `to` choose a part of them, as shares of the effort.
Signature signature_of(std::span<const Frame> frames, float from = 0, float to = 1);

}  // namespace feltwork::devices
