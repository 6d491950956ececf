// Gestures learnt from a few examples each. docs/gestures.md gives the method.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "devices/motion/patterns.h"
#include "devices/motion/trace.h"

namespace feltwork::devices {

struct Match {
  std::string gesture;
  double quality = 0;  // 1 for an example itself, down to 0.3 for what only just counts
  double start_s = 0;  // from the start of the trace or stream
  double end_s = 0;
};

// Never changes, so threads may share it.
class Gestures {
 public:
  static constexpr std::size_t most_examples = 1000;
  static constexpr int longest_s = 10;  // of an example, without its rests

  // Throws std::invalid_argument, with a sentence, for too many examples or for one that `check` refuses.
  explicit Gestures(std::span<const Example> examples);

  // Throws std::invalid_argument, with a sentence, if nothing can be learnt from the example.
  static void check(const Example& example);

  // Takes the whole trace, less its rests, as one movement. Nothing for idle waving and other motion.
  std::optional<Match> recognise(const Trace& trace) const;

 private:
  friend class Spotter;

  Match match(Likeness likeness, std::size_t start_frame, std::size_t end_frame) const;

  std::vector<std::string> names_;
  Patterns wholes_;
  Patterns openings_;  // gestures that are still under way
  std::size_t fewest_frames_ = 0;
  std::size_t most_frames_ = 0;
};

}  // namespace feltwork::devices
