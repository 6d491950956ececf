#include "devices/motion/gestures.h"

#include <stdexcept>

#include "devices/motion/stroke.h"

namespace feltwork::devices {

constexpr double least_quality = 0.2;

Gestures::Gestures(std::span<const Example> examples) : examples_{examples.begin(), examples.end()} {
  for (const Example& example : examples) {
    if (shape_of(example.trace).empty()) {
      throw std::invalid_argument{"the example of " + example.gesture + " has no movement in it"};
    }
  }
}

std::optional<Match> Gestures::recognise(const Trace& trace) const {
  const std::vector<vision::Point> shape = shape_of(trace);
  std::optional<Match> best;
  for (const Example& example : examples_) {
    const double quality = stroke_quality(shape_of(example.trace), shape);
    if (quality > (best ? best->quality : least_quality)) {
      best = Match{example.gesture, quality, 0, trace.samples.size() / trace.hz};
    }
  }
  return best;
}

}  // namespace feltwork::devices
