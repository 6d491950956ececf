// Gestures learnt from a few examples each.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "devices/motion/trace.h"

namespace feltwork::devices {

struct Match {
  std::string gesture;
  double quality = 0;  // 0 to 1
  double start_s = 0;  // from the start of the trace or stream
  double end_s = 0;
};

class Gestures {
 public:
  // Throws std::invalid_argument, with a sentence, for an example that nothing can be learnt from.
  explicit Gestures(std::span<const Example> examples);

  // Nothing for idle waving and other motion.
  std::optional<Match> recognise(const Trace& trace) const;

 private:
  std::vector<Example> examples_;
};

}  // namespace feltwork::devices
