// A phone as a dicebox: lift, shake, turn over, reveal.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "devices/motion/resampler.h"
#include "devices/motion/shake.h"
#include "devices/motion/trace.h"

namespace feltwork::devices {

// Phones disagree on the sign of gravity, so turning over is judged against how the cup was held before the
// shake. A shake lapses if no turn follows within five seconds; a turned cup waits for ever.
class Cup {
 public:
  enum class Phase { resting, lifted, shaking, turned, revealed };

  explicit Cup(double hz);

  // True once for each throw, at the reveal.
  bool take(std::span<const Sample> samples);

  Phase phase() const { return phase_; }

 private:
  void follow_upright(Sample frame);
  bool is_revealed(Sample frame);
  bool is_over() const;
  bool lies_still() const;

  Resampler resampler_;
  Shake shake_;
  Phase phase_ = Phase::resting;
  std::vector<Sample> recent_;
  Sample gravity_;
  Sample held_;           // the direction of gravity before the shake
  Sample turned_;         // and once turned over
  int armed_frames_ = 0;  // left until the shake lapses
  int over_frames_ = 0;
  int shown_frames_ = 0;
  std::optional<float> lying_g_;  // the weight felt while it lay turned over
  float rising_m_s_ = 0;
};

}  // namespace feltwork::devices
