#include "devices/motion/shake.h"

#include <algorithm>

#include "devices/motion/vectors.h"

namespace feltwork::devices {
namespace {

constexpr float beat_g = 0.2F;
constexpr float against = -0.5F;  // a cosine
// Walking bobs a phone up and down twice a second, so a shake that slow has to be harder, or sideways.
constexpr int quick_beat_frames = 10;
constexpr int slow_beat_frames = 20;
constexpr float bobbing_weight = 0.3F;
constexpr int fewest_beats = 4;
constexpr int shortest_run_frames = 15;  // from the first beat to the last

}  // namespace

bool Shake::take(Sample push, Sample up) {
  if (beats_ > 0 && ++beat_frames_ > slow_beat_frames) {
    *this = {};
  }
  if (length(push) < beat_g) {
    return false;
  }
  const float vigour_g = length(push - (1 - bobbing_weight) * dot(push, up) * up);
  if (beats_ > 0 && dot(direction(push), heading_) > against) {
    vigour_g_ = std::max(vigour_g_, vigour_g);
    return false;
  }
  const bool follows = beat_frames_ <= quick_beat_frames || vigour_g_ > beat_g;
  beats_ = follows ? std::min(beats_ + 1, fewest_beats) : 1;
  run_frames_ = follows ? std::min(run_frames_ + beat_frames_, shortest_run_frames) : 0;
  beat_frames_ = 0;
  heading_ = direction(push);
  vigour_g_ = vigour_g;
  return beats_ == fewest_beats && run_frames_ == shortest_run_frames;
}

}  // namespace feltwork::devices
