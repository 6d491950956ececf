// Cuts one movement out of a stream, to teach a gesture with.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "devices/motion/resampler.h"
#include "devices/motion/trace.h"

namespace feltwork::devices {

class Recorder {
 public:
  static constexpr double longest_s = 4;
  static constexpr double finest_hz = 50;

  explicit Recorder(double hz);

  // The next movement between two rests, given 0.6 s into the second. A twitch, or a movement of over
  // `longest_s`, is passed over. Should two end within one batch, it gives the first.
  std::optional<Trace> take(std::span<const Sample> samples);

 private:
  enum class Phase { unsettled, ready, moving };

  std::optional<Trace> step(Sample frame);
  std::optional<Trace> movement() const;
  std::size_t frames_in(double seconds) const;

  double hz_;
  Resampler resampler_;
  Phase phase_ = Phase::unsettled;
  std::vector<Sample> frames_;  // from the rest before the movement
  float tremor_g_ = 0;          // in that rest
  float liveliest_g_ = 0;
};

}  // namespace feltwork::devices
