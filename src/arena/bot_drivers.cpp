#include "arena/bot_drivers.h"

namespace feltwork::arena {
namespace {

// In hundredths of the throttle. A person who drives cleanly beats them.
constexpr int slowest_pace = 78;
constexpr int paces = 15;

constexpr double feeler_share = 0.5;  // of the car's height
constexpr float climbable = 0.7F;     // how nearly a slope faces up
constexpr float leaving_speed = 100 / unit_mm;
constexpr float shoved_share = 0.5F;  // of the car's own mass

double clear_share(const Physics& physics, const Figure& car, Point from, Point to) {
  const double height = car.stance().spot.z + feeler_share * car.model().height();
  const auto strike =
      physics.cast(in_units(from.x, from.y, height), in_units(to.x, to.y, height), car.body().id);
  if (!strike || strike->normal.z() > climbable ||
      (car.body().is_armed && strike->limb->body == car.body().goal)) {
    return 1;
  }
  const btRigidBody& thing = strike->limb->rigid();
  const bool is_light =
      thing.getMass() > 0 && thing.getMass() < shoved_share * car.limbs()[0]->rigid().getMass();
  const bool is_leaving = thing.getLinearVelocity().dot(strike->normal) < -leaving_speed;
  return is_light || is_leaving ? 1 : strike->share;
}

}  // namespace

double BotDrivers::pace() {
  return (slowest_pace + whim_.below(paces)) / 100.0;
}

void BotDrivers::forget(NodeId vehicle) {
  cars_.erase(vehicle);
  forklifts_.erase(vehicle);
  marksmen_.erase(vehicle);
}

Controls BotDrivers::aim(const Physics& physics, const Figures& figures, const Figure& sight,
                         const Pane& pane) {
  const Body& body = sight.body();
  const auto goal = figures.find(body.goal);
  if (body.is_held || !body.is_armed || goal == figures.end()) {
    forget(body.id);
    return {};
  }
  return marksmen_[body.id].aim(physics, pane, goal->second, whim_);
}

Controls BotDrivers::drive(const Physics& physics, const Figures& figures, const Figure& vehicle) {
  const Body& body = vehicle.body();
  const auto goal = figures.find(body.goal);
  const auto cargo = figures.find(body.cargo);
  const std::optional<Point> place =
      goal != figures.end() ? std::optional{goal->second.stance().spot.place()} : std::nullopt;
  if (body.is_held || (vehicle.car() != nullptr ? !place : cargo == figures.end())) {
    forget(body.id);
    return {};
  }
  if (vehicle.car() == nullptr) {
    if (!forklifts_.contains(body.id)) {
      forklifts_.try_emplace(body.id, vehicle.model(), cargo->second.model(), pace());
    }
    return forklifts_.at(body.id).drive(vehicle.stance(), cargo->second.stance().spot, place);
  }
  if (!cars_.contains(body.id)) {
    cars_.try_emplace(body.id, pace());
  }
  return cars_.at(body.id).drive(
      {vehicle.stance().spot, vehicle.car()->speed() / vehicle.model().speed, vehicle.model().reach(), *place,
       body.is_armed, [&](Point from, Point to) { return clear_share(physics, vehicle, from, to); }});
}

}  // namespace feltwork::arena
