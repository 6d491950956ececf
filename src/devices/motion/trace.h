// What an accelerometer felt.
#pragma once

#include <string>
#include <vector>

namespace feltwork::devices {

// In g, with gravity, along the device's own axes.
struct Sample {
  float x = 0;
  float y = 0;
  float z = 0;
};

constexpr double slowest_hz = 10;
constexpr double fastest_hz = 1000;
constexpr float strongest_g = 100;

struct Trace {
  double hz = 0;
  std::vector<Sample> samples;
};

struct Example {
  std::string gesture;
  Trace trace;
};

}  // namespace feltwork::devices
