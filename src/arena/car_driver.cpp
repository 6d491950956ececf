#include "arena/car_driver.h"

namespace feltwork::arena {
namespace {

constexpr Tick between_looks = 4;
constexpr Tick sets_off_for = ticks_in(400);  // the cars ahead on a grid are about to move too
constexpr double sight_reaches = 4.5;
constexpr double half_width_reaches = 0.75;
constexpr double detour_radians = radians_of(15);
constexpr int most_detours = 7;  // to each side

constexpr double steer_a_radian = 2.2;
constexpr double slowest_throttle = 0.45;
constexpr double stuck_speed = 0.08;
constexpr Tick stuck_for = ticks_in(500);
constexpr Tick backs_for = ticks_in(700);

constexpr double aimed_radians = radians_of(7);
constexpr double range_mm = 550;

}  // namespace

// The least that clears what lies ahead, on the side that it has already taken if that will do.
double CarDriver::detour(const Outlook& outlook) const {
  const double sight = std::min(sight_reaches * outlook.reach, length(outlook.goal - outlook.spot.place()));
  const double side =
      detour_ != 0 ? std::copysign(1, detour_) : -std::copysign(1, outlook.spot.bearing_of(outlook.goal));
  double best = 0;
  double best_clear = -1;
  for (int tried = 0; tried <= 2 * most_detours && best_clear < 1; ++tried) {
    const int steps = (tried + 1) / 2;
    const double turn = (tried % 2 == 1 ? side : -side) * detour_radians * steps;
    Spot way = outlook.spot;
    way.radians += outlook.spot.bearing_of(outlook.goal) + turn;
    double clear = 1;
    for (const double edge : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
      const double across = edge * half_width_reaches * outlook.reach;
      clear = std::min(clear,
                       outlook.clear(way.outward(Point{across / 2, 0}), way.outward(Point{across, sight})));
    }
    if (clear > best_clear) {
      best = turn;
      best_clear = clear;
    }
  }
  return best;
}

Controls CarDriver::drive(const Outlook& outlook) {
  ++driven_;
  if (driven_ > sets_off_for && driven_ % between_looks == 0) {
    detour_ = detour(outlook);
  }
  const double bearing = outlook.spot.bearing_of(outlook.goal);
  const double turn = wrapped(bearing + detour_);
  const double steer = std::clamp(-steer_a_radian * turn, -1.0, 1.0);
  const bool fires = outlook.shoots_goal && std::abs(bearing) < aimed_radians &&
                     length(outlook.goal - outlook.spot.place()) < range_mm;
  stuck_ = std::abs(outlook.speed) < stuck_speed && backing_ == 0 ? stuck_ + 1 : 0;
  if (stuck_ > stuck_for) {
    backing_ = backs_for;
    backing_steer_ = -std::copysign(1, steer);
  }
  if (backing_ > 0) {
    --backing_;
    return {-1, backing_steer_, 0, fires ? 1.0 : 0};
  }
  return {pace_ * std::max(slowest_throttle, 1 - std::abs(turn) / 2), steer, 0, fires ? 1.0 : 0};
}

}  // namespace feltwork::arena
