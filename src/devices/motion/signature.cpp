#include "devices/motion/signature.h"

#include <algorithm>

#include "devices/motion/vectors.h"

namespace feltwork::devices {
namespace {

constexpr float tremor_g_s = 0.1F;
constexpr float resting_share = 0.05F;  // of the furthest that the movement strays
constexpr std::size_t resting_frames = 3;
constexpr float least_effort = 1e-3F;
constexpr float dwell_share = 0.05F;      // given to the pose at each end, which says much about a gesture
constexpr float heading_softness = 0.5F;  // of the mean step: a small step has no sure heading
constexpr float weightless_g = 0.2F;      // some sensors take gravity out
constexpr float tiny = 1e-6F;

using Spaced = std::array<Sample, Signature::size>;

Sample mean_felt(std::span<const Frame> frames) {
  Sample sum;
  for (const Frame& frame : frames) {
    sum = sum + frame.felt;
  }
  return (1.0F / frames.size()) * sum;
}

void add_headings(Signature& signature) {
  auto& points = signature.points;
  std::array<float, Signature::size> steps;
  float mean_step = tiny;
  for (int at = 0; at < Signature::size; ++at) {
    points[at].heading =
        points[std::min(at + 1, Signature::size - 1)].push - points[std::max(at - 1, 0)].push;
    steps[at] = length(points[at].heading);
    mean_step += steps[at] / Signature::size;
  }
  for (int at = 0; at < Signature::size; ++at) {
    points[at].heading = 1 / (steps[at] + heading_softness * mean_step) * points[at].heading;
  }
}

Signature normalised(const Spaced& felt) {
  Signature signature;
  const Sample middle = mean(felt);
  signature.up = length(middle) > weightless_g ? direction(middle) : Sample{0, 0, 1};
  signature.vigour_g = spread(felt) + tiny;
  for (int at = 0; at < Signature::size; ++at) {
    signature.points[at].push = 1 / signature.vigour_g * (felt[at] - middle);
  }
  add_headings(signature);
  return signature;
}

}  // namespace

// The root of the rate of change lies between going by the clock, which makes much of pauses, and going by
// distance, which makes much of jolts.
std::vector<Frame> frames_of(std::span<const Sample> samples) {
  const std::ptrdiff_t count = std::ssize(samples);
  const auto at = [&](std::ptrdiff_t place) {
    return samples[std::clamp<std::ptrdiff_t>(place, 0, count - 1)];
  };
  std::vector<Frame> frames(count);
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    frames[i].felt = 1.0F / 16 * (at(i - 2) + at(i + 2) + 4 * (at(i - 1) + at(i + 1)) + 6 * samples[i]);
  }
  for (std::ptrdiff_t i = 1; i < count; ++i) {
    const float change_g_s = length(frames[i].felt - frames[i - 1].felt) * static_cast<float>(Frame::hz);
    frames[i].effort = std::sqrt(std::max(change_g_s - tremor_g_s, 0.0F));
  }
  return frames;
}

std::span<const Frame> without_rests(std::span<const Frame> frames) {
  if (frames.size() < resting_frames) {
    return {};
  }
  const Sample before = mean_felt(frames.first(resting_frames));
  const Sample after = mean_felt(frames.last(resting_frames));
  const auto squared = [](Sample apart) { return dot(apart, apart); };
  float furthest = 0;
  for (const Frame& frame : frames) {
    furthest = std::max(furthest, squared(frame.felt - before));
  }
  const float near = resting_share * resting_share * furthest;
  while (frames.size() > 2 && squared(frames[1].felt - before) <= near) {
    frames = frames.subspan(1);
  }
  while (frames.size() > 2 && squared(frames[frames.size() - 2].felt - after) <= near) {
    frames = frames.first(frames.size() - 1);
  }
  return frames;
}

float effort_of(std::span<const Frame> frames) {
  float sum = 0;
  for (const Frame& frame : frames) {
    sum += frame.effort + least_effort;
  }
  return sum;
}

Signature signature_of(std::span<const Frame> frames, float from, float to) {
  const float whole = effort_of(frames.subspan(1));
  const float step = whole * (to - from + 2 * dwell_share) / Signature::size;
  float left = whole * (from - dwell_share) + step / 2;
  Spaced felt;
  std::size_t next = 1;
  for (Sample& point : felt) {
    while (next + 1 < frames.size() && left > frames[next].effort + least_effort) {
      left -= frames[next].effort + least_effort;
      ++next;
    }
    point = between(frames[next - 1].felt, frames[next].felt,
                    std::clamp(left / (frames[next].effort + least_effort), 0.0F, 1.0F));
    left += step;
  }
  Signature signature = normalised(felt);
  signature.seconds = (to - from) * frames.size() / Frame::hz;
  return signature;
}

}  // namespace feltwork::devices
