// Samples as vectors in space.
#pragma once

#include <cmath>
#include <span>

#include "devices/motion/trace.h"

namespace feltwork::devices {

constexpr Sample operator+(Sample a, Sample b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}

constexpr Sample operator-(Sample a, Sample b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

constexpr Sample operator*(float scale, Sample a) {
  return {scale * a.x, scale * a.y, scale * a.z};
}

constexpr float dot(Sample a, Sample b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Sample cross(Sample a, Sample b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

constexpr Sample between(Sample from, Sample to, float share) {
  return from + share * (to - from);
}

inline float length(Sample a) {
  return std::sqrt(dot(a, a));
}

// Of length 1, or 0 for a vector too short to point anywhere.
inline Sample direction(Sample a) {
  const float size = length(a);
  return size > 1e-9F ? (1 / size) * a : Sample{};
}

inline Sample mean(std::span<const Sample> samples) {
  Sample sum;
  for (const Sample sample : samples) {
    sum = sum + sample;
  }
  return (1.0F / samples.size()) * sum;
}

// The root of the mean squared distance from the mean.
inline float spread(std::span<const Sample> samples) {
  const Sample middle = mean(samples);
  float sum = 0;
  for (const Sample sample : samples) {
    sum += dot(sample - middle, sample - middle);
  }
  return std::sqrt(sum / samples.size());
}

}  // namespace feltwork::devices
