#include "arena/car.h"

namespace feltwork::arena {
namespace {

// Of a wheel's radius.
constexpr float spring_length = 1;
constexpr float sag = 0.3F;

constexpr float damping_ratio = 0.4F;
constexpr float grip = 1.15F;  // the tail steps out a little at full speed and full lock
constexpr float roll_influence = 0.6F;

// As shares of gravity.
constexpr double acceleration = 0.6;
constexpr double braking = 0.8;
constexpr double coasting = 0.2;

constexpr double reverse_share = 0.55;  // of the top speed
constexpr double easing_share = 0.35;   // the engine eases off within this of the speed that is asked
constexpr double creeping_speed = 30;

constexpr double lock_radians = 0.62;
constexpr double lock_lost_at_speed = 0.3;
constexpr float steering_radians_a_tick = 0.1F;

constexpr Tick helpless_for = ticks_in(1200);
constexpr double dropped_from_mm = 25;

}  // namespace

Car::Car(Physics& physics, Limb& chassis, const Model& model)
    : physics_{physics},
      chassis_{chassis},
      top_speed_{model.speed},
      vehicle_{{}, &chassis.rigid(), this},
      rolled_(model.wheels.size()) {
  vehicle_.setCoordinateSystem(0, 2, 1);
  const auto wheels = static_cast<float>(model.wheels.size());
  for (const Wheel& wheel : model.wheels) {
    const float radius = static_cast<float>(wheel.radius) / unit_mm;
    btRaycastVehicle::btVehicleTuning tuning;
    tuning.m_suspensionStiffness = static_cast<float>(physics.gravity()) / unit_mm / (wheels * sag * radius);
    tuning.m_suspensionCompression = 2 * damping_ratio * std::sqrt(tuning.m_suspensionStiffness / wheels);
    tuning.m_suspensionDamping = tuning.m_suspensionCompression;
    tuning.m_maxSuspensionTravelCm = 100 * spring_length * radius;
    tuning.m_maxSuspensionForce = BT_LARGE_FLOAT;
    tuning.m_frictionSlip = grip;
    const btVector3 top =
        in_units(wheel.hub[0], wheel.hub[1], wheel.hub[2] + (spring_length - sag) * wheel.radius);
    btWheelInfo& added = vehicle_.addWheel(chassis.centre().inverse() * top, {0, 0, -1}, {1, 0, 0},
                                           spring_length * radius, radius, tuning, wheel.hub[1] > 0);
    added.m_rollInfluence = roll_influence;
    added.m_raycastInfo.m_suspensionLength = (spring_length - sag) * radius;
  }
}

double Car::speed() const {
  return chassis_.rigid().getLinearVelocity().dot(vehicle_.getForwardVector()) * unit_mm;
}

void Car::drive(const Controls& controls, bool is_held) {
  const double throttle = is_held ? 0 : controls.throttle;
  const double now = speed();
  const auto lock = static_cast<float>(-controls.steer * lock_radians *
                                       (1 - lock_lost_at_speed * std::min(1.0, std::abs(now) / top_speed_)));
  steering_ += std::clamp(lock - steering_, -steering_radians_a_tick, steering_radians_a_tick);
  const bool brakes = is_held || (throttle * now < 0 && std::abs(now) > creeping_speed) ||
                      (throttle == 0 && std::abs(now) < creeping_speed);
  const double wanted = throttle * top_speed_ * (throttle < 0 ? reverse_share : 1);
  const double push =
      brakes || throttle == 0 ? 0 : std::clamp((wanted - now) / (easing_share * top_speed_), -1.0, 1.0);
  const double weight = chassis_.rigid().getMass() * physics_.gravity() / unit_mm / vehicle_.getNumWheels();
  bool is_grounded = false;
  for (int wheel = 0; wheel < vehicle_.getNumWheels(); ++wheel) {
    btWheelInfo& each = vehicle_.getWheelInfo(wheel);
    each.m_steering = each.m_bIsFrontWheel ? steering_ : 0;
    each.m_engineForce = static_cast<float>(push * acceleration * weight);
    each.m_brake = static_cast<float>((brakes ? braking : coasting) * weight * substep_s);
    is_grounded = is_grounded || each.m_raycastInfo.m_isInContact;
    rolled_[wheel] =
        btNormalizeAngle(rolled_[wheel] + static_cast<float>(now * tick_s) / unit_mm / each.m_wheelsRadius);
  }
  if (throttle != 0) {
    chassis_.rigid().activate();
  }
  get_up(is_grounded);
}

// A car that lies on its side or its roof is dropped back on its wheels.
void Car::get_up(bool is_grounded) {
  constexpr float upright = 0.6F;
  btRigidBody& rigid = chassis_.rigid();
  const bool is_over = rigid.getWorldTransform().getBasis()[2][2] < upright;
  const bool is_slow = rigid.getLinearVelocity().length() * unit_mm < creeping_speed;
  helpless_ = is_slow && rigid.isActive() && (is_over || !is_grounded) ? helpless_ + 1 : 0;
  if (helpless_ > helpless_for && is_over) {
    Spot spot = pose_of(rigid.getWorldTransform()).spot();
    spot.z += dropped_from_mm;
    rigid.setCenterOfMassTransform(transform_of(spot));
    rigid.setAngularVelocity({0, 0, 0});
    rigid.activate();
  }
}

void* Car::castRay(const btVector3& from, const btVector3& to, btVehicleRaycasterResult& result) {
  const std::optional<Strike> strike = physics_.cast(from, to, chassis_.body);
  ground_.push_back(strike ? &strike->limb->rigid() : nullptr);
  if (strike) {
    result.m_hitPointInWorld = strike->place;
    result.m_hitNormalInWorld = strike->normal;
    result.m_distFraction = strike->share;
  }
  return ground_.back();
}

// Bullet takes whatever a wheel stands on as fixed, so a see-saw is given the car's weight here.
void Car::substep() {
  if (!chassis_.rigid().isActive()) {
    return;
  }
  ground_.clear();
  vehicle_.updateVehicle(substep_s);
  for (int wheel = 0; wheel < vehicle_.getNumWheels(); ++wheel) {
    if (btRigidBody* ground = ground_[wheel]; ground != nullptr && ground->getInvMass() > 0) {
      const btWheelInfo& each = vehicle_.getWheelInfo(wheel);
      if (!ground->isActive()) {
        ground->activate();
      }
      ground->applyImpulse(-each.m_raycastInfo.m_contactNormalWS * each.m_wheelsSuspensionForce * substep_s,
                           each.m_raycastInfo.m_contactPointWS - ground->getCenterOfMassPosition());
    }
  }
}

btTransform Car::wheel_frame(int wheel) const {
  const btWheelInfo& each = vehicle_.getWheelInfo(wheel);
  const btVector3 hub =
      each.m_chassisConnectionPointCS - btVector3{0, 0, each.m_raycastInfo.m_suspensionLength};
  return chassis_.rigid().getWorldTransform() *
         btTransform{btQuaternion{{0, 0, 1}, each.m_steering} * btQuaternion{{1, 0, 0}, -rolled_[wheel]},
                     hub};
}

}  // namespace feltwork::arena
