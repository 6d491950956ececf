#include "bench/gestures/plain_warping.h"

#include <algorithm>
#include <limits>

#include "devices/motion/vectors.h"

namespace feltwork::bench {
namespace {

using Points = PlainWarping::Points;

constexpr std::size_t size = std::tuple_size_v<Points>;
constexpr float far = std::numeric_limits<float>::max();

Points normalised(std::span<const devices::Sample> samples) {
  Points points;
  for (std::size_t at = 0; at < size; ++at) {
    const float place = at * (samples.size() - 1.0F) / (size - 1);
    const auto before = static_cast<std::size_t>(place);
    points[at] = between(samples[before], samples[std::min(before + 1, samples.size() - 1)], place - before);
  }
  const devices::Sample middle = devices::mean(points);
  const float scale = 1 / std::max(devices::spread(points), 1e-6F);
  for (devices::Sample& point : points) {
    point = scale * (point - middle);
  }
  return points;
}

float distance(const Points& a, const Points& b) {
  std::array<float, size> costs;
  costs.fill(far);
  for (std::size_t i = 0; i < size; ++i) {
    float diagonal = i == 0 ? 0 : far;
    float left = far;
    for (std::size_t j = 0; j < size; ++j) {
      const float above = costs[j];
      left = length(a[i] - b[j]) + std::min(std::min(diagonal, above), left);
      costs[j] = left;
      diagonal = above;
    }
  }
  return costs.back();
}

}  // namespace

PlainWarping::PlainWarping(std::span<const devices::Example> examples) {
  for (const auto& [gesture, trace] : examples) {
    examples_.emplace_back(gesture, normalised(trace.samples));
  }
}

const std::string& PlainWarping::recognise(const devices::Trace& trace) const {
  const Points points = normalised(trace.samples);
  const std::string* best = &examples_.front().first;
  float least = far;
  for (const auto& [gesture, example] : examples_) {
    if (const float apart = distance(points, example); apart < least) {
      least = apart;
      best = &gesture;
    }
  }
  return *best;
}

}  // namespace feltwork::bench
