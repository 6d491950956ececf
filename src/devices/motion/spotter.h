// Finds gestures in an endless stream.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "devices/motion/gestures.h"
#include "devices/motion/recorder.h"

namespace feltwork::devices {

class Spotter {
 public:
  Spotter(std::shared_ptr<const Gestures> gestures, double hz);

  // Takes a batch of any size, and gives each gesture once, soon after it ends.
  std::vector<Match> take(std::span<const Sample> samples);

 private:
  std::shared_ptr<const Gestures> gestures_;
  Recorder recorder_;
  double hz_;
  double now_s_ = 0;
};

}  // namespace feltwork::devices
