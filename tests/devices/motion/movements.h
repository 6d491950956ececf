// What an accelerometer feels in a hand that draws, swings, throws dice or fidgets. All of it is seeded.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <span>
#include <vector>

#include "devices/motion/trace.h"
#include "devices/motion/vectors.h"
#include "vision/geometry/point.h"

namespace feltwork::tests {

// The same numbers from every standard library.
class Luck {
 public:
  explicit Luck(unsigned seed) : engine_{seed} {}

  double within(double reach) { return reach * (engine_() / 2147483648.0 - 1); }

  devices::Sample shove(double reach) {
    return {static_cast<float>(within(reach)), static_cast<float>(within(reach)),
            static_cast<float>(within(reach))};
  }

 private:
  std::mt19937 engine_;
};

constexpr double full_turn = 2 * std::numbers::pi;
constexpr double hand_rest_s = 0.8;
constexpr double g_m_s2 = 9.81;

// x is to the right, y away and z up. `pitch` raises the phone's top, and `roll` turns it over sideways.
inline devices::Sample as_held(devices::Sample felt, double pitch, double roll = 0) {
  const double y = felt.y * std::cos(pitch) + felt.z * std::sin(pitch);
  const double z = felt.z * std::cos(pitch) - felt.y * std::sin(pitch);
  return {static_cast<float>(felt.x * std::cos(roll) - z * std::sin(roll)), static_cast<float>(y),
          static_cast<float>(z * std::cos(roll) + felt.x * std::sin(roll))};
}

// From 0 to 1 with the least jerk, as an arm moves.
inline double eased(double share) {
  const double t = std::clamp(share, 0.0, 1.0);
  return t * t * t * (10 - 15 * t + 6 * t * t);
}

// Samples `felt(seconds)`, with a sensor's noise.
template <typename Felt>
devices::Trace sensed(double seconds, double hz, unsigned seed, Felt felt) {
  Luck luck{seed};
  devices::Trace trace{hz, {}};
  for (int at = 0; at < seconds * hz; ++at) {
    trace.samples.push_back(felt(at / hz) + luck.shove(0.012));
  }
  return trace;
}

inline devices::Trace operator+(devices::Trace first, const devices::Trace& then) {
  first.samples.insert(first.samples.end(), then.samples.begin(), then.samples.end());
  return first;
}

// Where a hand is along a path. It slows for corners and for the ends, and rounds them off.
class Pen {
 public:
  Pen(std::span<const vision::Point> path, double seconds) {
    double effort = 0;
    for (std::size_t at = 1; at < path.size(); ++at) {
      const vision::Point leg = path[at] - path[at - 1];
      const vision::Point last = legs_.empty() ? leg : legs_.back().along;
      const double corner = std::abs(std::atan2(cross(last, leg), dot(last, leg)));
      effort += corner > 1 ? 15 * corner : 0;
      legs_.push_back({leg, effort, effort + length(leg)});
      effort += length(leg);
    }
    for (Leg& leg : legs_) {
      leg.start_s *= seconds / effort;
      leg.end_s *= seconds / effort;
    }
  }

  // In the path's units a second squared: each leg's speed, smoothly taken up and put down.
  vision::Point acceleration(double time_s) const {
    vision::Point sum;
    for (const Leg& leg : legs_) {
      const double push = pulse(time_s - leg.start_s) - pulse(time_s - leg.end_s);
      sum = sum + push / std::max(leg.end_s - leg.start_s, 1e-9) * leg.along;
    }
    return sum;
  }

 private:
  struct Leg {
    vision::Point along;
    double start_s;
    double end_s;
  };

  static double pulse(double time_s) {
    constexpr double reach_s = 0.16;
    return std::abs(time_s) < reach_s ? (1 + std::cos(std::numbers::pi * time_s / reach_s)) / (2 * reach_s)
                                      : 0;
  }

  std::vector<Leg> legs_;
};

// A path (0 to 100, y down) drawn in the air some 35 cm across, between two rests. Each seed has its own
// size, pace, grip and wobble.
inline devices::Trace drawn(std::span<const vision::Point> path, double hz, unsigned seed,
                            double rest_s = hand_rest_s) {
  Luck luck{seed};
  double path_length = 0;
  for (std::size_t at = 1; at < path.size(); ++at) {
    path_length += length(path[at] - path[at - 1]);
  }
  const double seconds = (0.3 + path_length / 300) * (1 + luck.within(0.15));
  const double wide_g = 0.0035 * (1 + luck.within(0.15)) / g_m_s2;
  const double tall_g = 0.0035 * (1 + luck.within(0.15)) / g_m_s2;
  const double pitch = 0.5 + luck.within(0.1);
  const double roll = luck.within(0.1);
  const double hurry_s = luck.within(0.03);
  const devices::Sample wobble = luck.shove(0.04);
  const Pen pen{path, seconds};
  return sensed(seconds + 2 * rest_s, hz, seed, [&](double time_s) {
    const double share = std::clamp((time_s - rest_s) / seconds, 0.0, 1.0);
    const vision::Point push = pen.acceleration(time_s - rest_s + hurry_s * std::sin(full_turn * share));
    const devices::Sample felt{static_cast<float>(wide_g * push.x), 0,
                               static_cast<float>(1 - tall_g * push.y)};
    return as_held(felt + std::sin(2 * full_turn * share) * wobble, pitch, roll);
  });
}

// A wind-up and a blow, between two rests. At its hardest the wand feels `peak_g`, with gravity.
inline devices::Trace swung(double peak_g, double hz) {
  return sensed(1 + 2 * hand_rest_s, hz, 1, [&](double time_s) {
    const double blow = (time_s - hand_rest_s - 0.7) / 0.13;
    const double raised = eased((time_s - hand_rest_s) / 0.5) - eased((time_s - hand_rest_s - 0.5) / 0.4);
    const double outward = std::exp(-blow * blow);
    const devices::Sample along = between(as_held({0, 0, 1}, 0.3 + raised), {0, -0.95F, 0.3F}, outward);
    return (1 + (peak_g - 1) * outward) * direction(along);
  });
}

struct Throw {
  devices::Sample shake_g{0.8F, 0.2F, 0.5F};
  double shake_hz = 4;
  double shake_s = 1;
  double pause_s = 0;  // between the shake and the turn
  double pitch = 0.4;  // while it is shaken
  double turn = std::numbers::pi;
};

// A phone lifted from the table, shaken, laid face down, and turned back up.
inline devices::Trace thrown(double hz, const Throw& how = {}) {
  const double shake_at_s = hand_rest_s + 0.6;
  const double turn_at_s = shake_at_s + how.shake_s + how.pause_s;
  const double back_at_s = turn_at_s + 1.4;
  return sensed(back_at_s + 0.6 + hand_rest_s, hz, 2, [&](double time_s) {
    const double lift = std::clamp((time_s - hand_rest_s) / 0.6, 0.0, 1.0);
    const double shaken_s = std::clamp(time_s - shake_at_s, 0.0, how.shake_s);
    const double shake = shaken_s < how.shake_s ? std::sin(full_turn * how.shake_hz * shaken_s) : 0;
    const double over = eased((time_s - turn_at_s) / 0.6) - eased((time_s - back_at_s) / 0.6);
    const devices::Sample weight{0, 0, static_cast<float>(1 + 0.15 * std::sin(full_turn * lift))};
    return as_held(weight + shake * how.shake_g, how.pitch * eased(lift) * (1 - over), how.turn * over);
  });
}

inline devices::Trace rested(double seconds, double hz) {
  return sensed(seconds, hz, 3, [](double) { return as_held({0, 0, 1}, 0.5); });
}

// Aimless waving: pushes of about `vigour_g` in any direction, a few a second, while the wrist wanders.
inline devices::Trace waved(double seconds, double hz, unsigned seed, double vigour_g = 0.4) {
  Luck luck{seed};
  std::vector<devices::Sample> pushes(static_cast<std::size_t>(seconds * 5) + 2);
  std::vector<devices::Sample> grips(static_cast<std::size_t>(seconds) + 2);
  std::ranges::generate(pushes, [&] { return luck.shove(vigour_g); });
  std::ranges::generate(grips, [&] { return luck.shove(0.4); });
  const auto along = [](const std::vector<devices::Sample>& knots, double at) {
    const auto knot = static_cast<std::size_t>(at);
    return between(knots[knot], knots[knot + 1], eased(at - knot));
  };
  return sensed(seconds, hz, seed, [&](double time_s) {
    const devices::Sample grip = along(grips, time_s);
    return as_held(devices::Sample{0, 0, 1} + along(pushes, time_s * 5), 0.5 + grip.x, grip.y);
  });
}

}  // namespace feltwork::tests
