#include "devices/motion/resampler.h"

#include <stdexcept>
#include <string>

#include "devices/motion/vectors.h"

namespace feltwork::devices {
namespace {

constexpr double whole_frame = 1 - 1e-9;

bool believable(Sample sample) {
  return std::abs(sample.x) <= strongest_g && std::abs(sample.y) <= strongest_g &&
         std::abs(sample.z) <= strongest_g;
}

}  // namespace

void check_rate(double hz) {
  if (std::isnan(hz) || hz < slowest_hz || hz > fastest_hz) {
    throw std::invalid_argument{"the rate must be from " + std::to_string(std::lround(slowest_hz)) + " to " +
                                std::to_string(std::lround(fastest_hz)) + " samples a second"};
  }
}

Resampler::Resampler(double from_hz, double to_hz) : frames_a_sample_{to_hz / from_hz} {
  check_rate(from_hz);
}

std::vector<Sample> Resampler::take(std::span<const Sample> samples) {
  if (!begun_ && !samples.empty()) {
    last_ = believable(samples.front()) ? samples.front() : Sample{};
    begun_ = true;
  }
  // On a copy, which the compiler can keep in registers while it writes the frames.
  Resampler state = *this;
  std::vector<Sample> frames(static_cast<std::size_t>(samples.size() * frames_a_sample_) + 2);
  std::size_t count = 0;
  for (const Sample& given : samples) {
    const Sample sample = believable(given) ? given : state.last_;
    double left = frames_a_sample_;
    while (state.filled_ + left >= whole_frame) {
      left -= 1 - state.filled_;
      frames[count++] = frames_a_sample_ > 1 ? between(sample, state.last_, left / frames_a_sample_)
                                             : state.sum_ + (1 - state.filled_) * sample;
      state.sum_ = {};
      state.filled_ = 0;
    }
    state.sum_ = state.sum_ + left * sample;
    state.filled_ += left;
    state.last_ = sample;
  }
  *this = state;
  frames.resize(count);
  return frames;
}

}  // namespace feltwork::devices
