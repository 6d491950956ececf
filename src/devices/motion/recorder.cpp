#include "devices/motion/recorder.h"

#include <algorithm>

#include "devices/motion/vectors.h"

namespace feltwork::devices {
namespace {

constexpr double rest_s = 0.6;
constexpr double first_rest_s = 0.3;
constexpr double margin_s = 0.1;
constexpr double shortest_s = 0.3;
constexpr float steady_g = 0.05F;    // the spread of a steady hand
constexpr float unsteady_g = 0.12F;  // and of one that trembles
constexpr float over_tremor = 1.5F;  // what counts as moving, against the same hand at rest
constexpr float dying_down = 0.2F;   // what counts as rest, against the liveliest of the movement
constexpr float faintest_g = 0.1F;

}  // namespace

Recorder::Recorder(double hz) : hz_{std::min(hz, finest_hz)}, resampler_{hz, hz_} {}

std::optional<Trace> Recorder::take(std::span<const Sample> samples) {
  std::optional<Trace> first;
  for (const Sample frame : resampler_.take(samples)) {
    std::optional<Trace> ended = step(frame);
    if (!first) {
      first = std::move(ended);
    }
  }
  return first;
}

std::size_t Recorder::frames_in(double seconds) const {
  return static_cast<std::size_t>(std::lround(seconds * hz_));
}

std::optional<Trace> Recorder::step(Sample frame) {
  frames_.push_back(frame);
  if (frames_.size() < frames_in(first_rest_s)) {
    return {};
  }
  const std::size_t recent = std::min(frames_.size(), frames_in(rest_s));
  const float stir_g = spread(std::span{frames_}.last(recent));
  const float still_g = std::max(steady_g, over_tremor * tremor_g_);
  std::optional<Trace> ended;
  if (phase_ == Phase::moving) {
    liveliest_g_ = std::max(liveliest_g_, stir_g);
    if (stir_g < std::max(still_g, dying_down * liveliest_g_)) {
      ended = movement();
    } else if (frames_.size() < frames_in(longest_s + 2 * rest_s)) {
      return {};
    }
    phase_ = Phase::unsettled;
  } else if (phase_ == Phase::ready && stir_g > still_g) {
    phase_ = Phase::moving;
    liveliest_g_ = stir_g;
    return {};
  } else if (stir_g < unsteady_g) {
    tremor_g_ = phase_ == Phase::ready ? std::min(tremor_g_, stir_g) : stir_g;
    phase_ = Phase::ready;
  }
  frames_.erase(frames_.begin(), frames_.end() - recent);
  return ended;
}

std::optional<Trace> Recorder::movement() const {
  const std::span<const Sample> all{frames_};
  const float away_g = std::max({steady_g, 2 * tremor_g_, dying_down * liveliest_g_ / 2});
  const Sample before = mean(all.first(frames_in(first_rest_s)));
  const Sample after = mean(all.last(frames_in(first_rest_s)));
  std::size_t start = 0;
  std::size_t end = all.size();
  while (start < end && length(all[start] - before) < away_g) {
    ++start;
  }
  while (start < end && length(all[end - 1] - after) < away_g) {
    --end;
  }
  if (liveliest_g_ < faintest_g || end - start < frames_in(shortest_s)) {
    return {};
  }
  start -= std::min(start, frames_in(margin_s));
  end = std::min(all.size(), end + frames_in(margin_s));
  if (end - start > longest_s * hz_) {
    return {};
  }
  return Trace{hz_, {all.begin() + start, all.begin() + end}};
}

}  // namespace feltwork::devices
