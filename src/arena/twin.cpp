#include "arena/twin.h"

namespace feltwork::arena {
namespace {

constexpr double turning_share = 0.45;  // of full power, for turning on the spot

// Of the model's speed, which must leave its proxy some in hand to catch up with.
constexpr double wheel_share = 0.55;
constexpr double lift_share = 0.2;

constexpr double track_share = 0.4;  // of its reach, from the origin to a wheel
constexpr double response_a_tick = 0.3;
constexpr double stopped = 0.01;

double eased(double running, double asked) {
  return std::abs(asked - running) < stopped ? asked : std::lerp(running, asked, response_a_tick);
}

}  // namespace

Motors motors_for(const Controls& controls) {
  const double turn = turning_share * controls.steer;
  const double most = std::max(1.0, std::abs(controls.throttle) + std::abs(turn));
  return {(controls.throttle + turn) / most, (controls.throttle - turn) / most, controls.lift};
}

Twin::Twin(const Model& model, const Stance& start)
    : wheel_speed_{wheel_share * model.speed}, half_track_mm_{track_share * model.reach()}, aim_{start} {
  if (const Part* lift = model.lift()) {
    least_lift_ = lift->least;
    most_lift_ = lift->most;
  }
}

Stance Twin::speed_for(const Motors& motors, const Stance& from) const {
  const Point forwards = (wheel_speed_ * (motors.left + motors.right) / 2) * from.spot.ahead();
  const bool is_at_its_end = motors.forks > 0 ? from.lift >= most_lift_ : from.lift <= least_lift_;
  return {{forwards.x, forwards.y, 0, wheel_speed_ * (motors.right - motors.left) / 2 / half_track_mm_},
          is_at_its_end ? 0 : wheel_speed_ * lift_share / wheel_share * motors.forks};
}

void Twin::drive(const Motors& motors) {
  running_ = {eased(running_.left, motors.left), eased(running_.right, motors.right),
              eased(running_.forks, motors.forks)};
  aim_.speed = speed_for(running_, aim_.stance);
  aim_.stance = advanced(aim_.stance, aim_.speed, tick_s);
  aim_.stance.lift = std::clamp(aim_.stance.lift, least_lift_, most_lift_);
}

}  // namespace feltwork::arena
