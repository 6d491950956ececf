#include "devices/motion/spotter.h"

namespace feltwork::devices {

Spotter::Spotter(std::shared_ptr<const Gestures> gestures, double hz)
    : gestures_{std::move(gestures)}, recorder_{hz}, hz_{hz} {}

std::vector<Match> Spotter::take(std::span<const Sample> samples) {
  std::vector<Match> found;
  for (const Sample& sample : samples) {
    now_s_ += 1 / hz_;
    const std::optional<Trace> movement = recorder_.take({&sample, 1});
    if (const std::optional<Match> match = movement ? gestures_->recognise(*movement) : std::nullopt) {
      found.push_back({match->gesture, match->quality, now_s_ - match->end_s, now_s_});
    }
  }
  return found;
}

}  // namespace feltwork::devices
