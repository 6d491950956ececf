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

Resampler::Resampler(double from_hz, double to_hz) : frames_a_sample_{to_hz / from_hz} {
  if (!(from_hz >= slowest_hz && from_hz <= fastest_hz)) {
    throw std::invalid_argument{"the rate must be from " + std::to_string(std::lround(slowest_hz)) + " to " +
                                std::to_string(std::lround(fastest_hz)) + " samples a second"};
  }
}

std::vector<Sample> Resampler::take(std::span<const Sample> samples) {
  std::vector<Sample> frames;
  frames.reserve(static_cast<std::size_t>(samples.size() * frames_a_sample_) + 1);
  for (const Sample given : samples) {
    const Sample sample = believable(given) ? given : last_;
    const Sample before = begun_ ? last_ : sample;
    double left = frames_a_sample_;
    while (filled_ + left >= whole_frame) {
      left -= 1 - filled_;
      frames.push_back(frames_a_sample_ > 1 ? between(sample, before, left / frames_a_sample_)
                                            : sum_ + (1 - filled_) * sample);
      sum_ = {};
      filled_ = 0;
    }
    sum_ = sum_ + left * sample;
    filled_ += left;
    last_ = sample;
    begun_ = true;
  }
  return frames;
}

}  // namespace feltwork::devices
