// How far a filter follows a measurement, so that it is steady at rest and does not trail in motion.
#pragma once

#include <cmath>

namespace feltwork::vision {

// The shares of a surprise that go to the place, and to the velocity.
struct FilterGains {
  double place = 1;
  double velocity = 1;
};

// `doubts` is the surprise over the most that noise would explain.
inline FilterGains gains_for(double doubts) {
  constexpr double resting_gain = 0.2;
  const double gain = std::isfinite(doubts) ? 1 - (1 - resting_gain) / (1 + doubts * doubts) : 1;
  return {gain, gain * gain / (2 - gain)};  // Benedict and Bordner's choice
}

}  // namespace feltwork::vision
