// Tells shaking from walking, trembling and knocks.
#pragma once

#include "devices/motion/trace.h"

namespace feltwork::devices {

// A shake is a run of beats, each a push against the one before.
class Shake {
 public:
  static constexpr double frame_hz = 50;

  // Takes one frame less gravity, and the direction of gravity. True at each beat of a run that has gone on
  // long enough.
  bool take(Sample push, Sample up);

  // Whether a run, however short, is under way.
  bool stirring() const { return beats_ > 0; }

 private:
  Sample heading_;      // of the last beat
  float vigour_g_ = 0;  // its peak, with up and down counting for less
  int beats_ = 0;
  int run_frames_ = 0;
  int beat_frames_ = 0;
};

}  // namespace feltwork::devices
