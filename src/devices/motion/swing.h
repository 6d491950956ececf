// Measures how hard the wand is swung.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "devices/motion/resampler.h"
#include "devices/motion/trace.h"

namespace feltwork::devices {

class SwingMeter {
 public:
  explicit SwingMeter(double hz);

  // From 0 to 1, once for each swing, when it has ended: about 0.6 for one that peaks at 2.5 g with gravity,
  // and 1 from 3.5 g. Up to 1.5 g there is no swing. Should two end within one batch, it gives the first.
  std::optional<double> take(std::span<const Sample> samples);

 private:
  std::optional<double> step(Sample frame);

  Resampler resampler_;
  std::vector<Sample> frames_;  // the swing, and a few before it
  bool swinging_ = false;
  int calm_frames_ = 0;
};

}  // namespace feltwork::devices
