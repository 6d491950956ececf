// Brings a stream of samples to another rate, so that what reads it can count in frames.
#pragma once

#include <span>
#include <vector>

#include "devices/motion/trace.h"

namespace feltwork::devices {

// Throws std::invalid_argument, with a sentence, unless it is from `slowest_hz` to `fastest_hz`.
void check_rate(double hz);

// Averages on the way down and interpolates on the way up. A sample that is not a number, or is beyond
// `strongest_g`, is a fault of the sensor, and the one before stands in for it.
class Resampler {
 public:
  // Throws if `check_rate` refuses `from_hz`.
  Resampler(double from_hz, double to_hz);

  std::vector<Sample> take(std::span<const Sample> samples);

 private:
  double frames_a_sample_;
  double filled_ = 0;  // the share of the next frame that has arrived
  Sample sum_;
  Sample last_;
  bool begun_ = false;
};

}  // namespace feltwork::devices
