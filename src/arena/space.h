// Places in the arena. Its frame is the mat's: millimetres, x to the right of seat 0, y away from it, z up.
#pragma once

#include <cstdint>
#include <numbers>
#include <optional>
#include <utility>

#include "vision/geometry/camera.h"

namespace feltwork::arena {

using vision::length;
using vision::Point;
using vision::Point3;

using Tick = std::int64_t;
constexpr int ticks_a_second = 60;
constexpr double tick_s = 1.0 / ticks_a_second;

constexpr std::int64_t milliseconds_of(Tick tick) {
  return (tick * 1000 + ticks_a_second - 1) / ticks_a_second;
}

constexpr Tick ticks_in(std::int64_t milliseconds) {
  return milliseconds * ticks_a_second / 1000;
}

constexpr double radians_of(double degrees) {
  return degrees * std::numbers::pi / 180;
}

// From -pi to pi.
inline double wrapped(double radians) {
  return std::remainder(radians, 2 * std::numbers::pi);
}

// Where something stands upright. At 0 radians its front is towards +y; they count anticlockwise.
struct Spot {
  double x = 0;
  double y = 0;
  double z = 0;
  double radians = 0;

  Point place() const { return {x, y}; }
  Point ahead() const { return {-std::sin(radians), std::cos(radians)}; }
  Point right() const { return {std::cos(radians), std::sin(radians)}; }

  // Between the thing's own frame and the one in which it stands.
  Point outward(Point own) const { return place() + own.x * right() + own.y * ahead(); }
  Point inward(Point outer) const { return {dot(outer - place(), right()), dot(outer - place(), ahead())}; }
  Spot outward(const Spot& own) const {
    const Point at = outward(own.place());
    return {at.x, at.y, z + own.z, radians + own.radians};
  }

  // How far it would have to turn, anticlockwise, to face a place.
  double bearing_of(Point outer) const {
    const Point own = inward(outer);
    return std::atan2(-own.x, own.y);
  }

  bool operator==(const Spot&) const = default;
};

// Where something lies, however it is tipped.
struct Pose {
  std::array<float, 3> place{};
  std::array<float, 4> turn{0, 0, 0, 1};  // a quaternion: x, y, z, w

  // As if it were set upright.
  Spot spot() const {
    const auto [x, y, z, w] = turn;
    return {place[0], place[1], place[2], std::atan2(2 * (w * z - x * y), 1 - 2 * (x * x + z * z))};
  }
};

}  // namespace feltwork::arena
