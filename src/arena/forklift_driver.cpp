#include "arena/forklift_driver.h"

namespace feltwork::arena {
namespace {

constexpr double carrying_share = 0.55;  // of the forks' travel
constexpr double lowered_mm = 2;
constexpr double airborne_mm = 3;
constexpr double seated_mm = 8;  // from the forks' heel

constexpr double aside_mm = 5;
constexpr double askew_radians = radians_of(8);
constexpr double run_up_mm = 110;
constexpr double clearance_mm = 8;
constexpr double lookahead_mm = 25;
constexpr double steepest_radians = radians_of(70);

constexpr double steer_a_radian = 2.5;               // a real robot lags, and would swing about at more
constexpr double spinning_radians = radians_of(25);  // further off than this, it turns on the spot

}  // namespace

ForkliftDriver::ForkliftDriver(const Model& forklift, const Model& cargo, double pace)
    : pace_{pace}, half_cargo_mm_{cargo.reach() / std::numbers::sqrt2} {
  if (const Part* forks = forklift.lift()) {
    heel_mm_ = forks->spot.y;
    tip_mm_ = forklift.reach();
    carrying_lift_ = carrying_share * forks->most;
  }
}

Controls ForkliftDriver::towards(double bearing, double throttle) const {
  return {pace_ * throttle * std::max(0.0, 1 - std::abs(bearing) / spinning_radians),
          std::clamp(-steer_a_radian * bearing, -1.0, 1.0)};
}

Controls ForkliftDriver::fetch(const Stance& own, const Spot& cargo) {
  constexpr double quarter = std::numbers::pi / 2;
  Spot lane = cargo;  // it runs from the forklift's side into the cargo
  const double from = cargo.bearing_of(2 * cargo.place() - own.spot.place());
  lane.radians += quarter * std::round(from / quarter);
  const Point place = lane.inward(own.spot.place());
  const double gap = -place.y - tip_mm_ - half_cargo_mm_;  // between the tips and the cargo
  const double heading = wrapped(own.spot.radians - lane.radians);
  const bool is_lined_up =
      std::abs(place.x - std::sin(heading) * tip_mm_) < aside_mm && std::abs(heading) < askew_radians;
  const bool is_under = gap < -clearance_mm && std::abs(own.spot.inward(cargo.place()).x) < 2 * aside_mm;
  is_backing_ = is_backing_ ? gap < run_up_mm
                            : gap < clearance_mm && !is_under && (!is_lined_up || own.lift > lowered_mm);
  Controls controls = is_backing_ ? Controls{-pace_, towards(-heading, 0).steer}
                                  : towards(wrapped(std::clamp(std::atan2(place.x, lookahead_mm),
                                                               -steepest_radians, steepest_radians) -
                                                    heading),
                                            std::clamp(gap / run_up_mm, 0.45, 1.0));
  controls.lift = own.lift > lowered_mm / 2 ? -1 : 0;
  return controls;
}

Controls ForkliftDriver::drive(const Stance& own, const Spot& cargo, std::optional<Point> goal) {
  const Point held = own.spot.inward(cargo.place());
  const bool is_on_forks = std::abs(held.x) < half_cargo_mm_ / 2 && held.y > 0 && held.y < tip_mm_;
  const bool is_lifted = is_on_forks && cargo.z > airborne_mm;
  const bool is_seated =
      is_on_forks && held.y < heel_mm_ + half_cargo_mm_ + seated_mm && own.lift < carrying_lift_ / 2;
  if (!is_lifted && !is_seated) {
    return fetch(own, cargo);
  }
  Controls controls =
      goal && own.lift > carrying_lift_ / 2 ? towards(own.spot.bearing_of(*goal), 1) : Controls{};
  controls.lift = own.lift < carrying_lift_ ? 1 : 0;
  return controls;
}

}  // namespace feltwork::arena
