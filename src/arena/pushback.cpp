#include "arena/pushback.h"

namespace feltwork::arena {
namespace {

constexpr double halving_load_g = 160;
constexpr double carried_share = 0.8;  // of a weight on the forks, against one that is pushed
constexpr double load_response_a_tick = 0.15;
constexpr double heaviest_load_g = 3000;

constexpr double stopping_s = 0.2;  // a real robot's lag, and its way
constexpr double grazing_mm = 0.05;
constexpr float crushed = 0.6F / unit_mm;

Motors scaled(const Motors& motors, double wheels, double forks) {
  return {wheels * motors.left, wheels * motors.right, forks * motors.forks};
}

struct Feel {
  double load_g = 0;
  bool wheels_crush = false;
  bool forks_crush = false;
};

Feel feel_of(Physics& physics, const Figure& forklift, const Stance& speed) {
  constexpr float squarely = 0.3F;
  const btVector3 origin = forklift.limbs()[0]->frame().getOrigin();
  const btVector3 spin{0, 0, static_cast<float>(speed.spot.radians)};
  Feel feel;
  for (const btPersistentManifold* contact : physics.contacts()) {
    const bool is_first = Limb::of(*contact->getBody0()).body == forklift.body().id;
    const bool is_ours = is_first || Limb::of(*contact->getBody1()).body == forklift.body().id;
    for (int number = 0; is_ours && number < contact->getNumContacts(); ++number) {
      const btManifoldPoint& point = contact->getContactPoint(number);
      const btVector3 into = is_first ? -point.m_normalWorldOnB : point.m_normalWorldOnB;
      btVector3 way =
          in_units(speed.spot.x, speed.spot.y, 0) + spin.cross(point.getPositionWorldOnA() - origin);
      const float pushing = way.fuzzyZero() ? 0 : std::max(0.0F, way.normalize().dot(into));
      const double grams = point.getAppliedImpulse() / substep_s * unit_mm * unit_g / physics.gravity();
      feel.load_g += grams * (pushing + carried_share * std::max(0.0F, into.z()));
      if (point.getDistance() < -crushed) {
        feel.wheels_crush = feel.wheels_crush || pushing > squarely;
        feel.forks_crush = feel.forks_crush || (speed.lift < 0 && into.z() < -squarely);
      }
    }
  }
  return feel;
}

double depth_at(Physics& physics, const Figure& forklift, const Stance& stance) {
  double depth = 0;
  for (std::size_t part = 0; part < forklift.limbs().size(); ++part) {
    if (const Part& own = forklift.model().parts[part];
        !own.is_loose() && std::ranges::any_of(own.solids, &Solid::collides)) {
      depth += physics.depth_mm(*forklift.limbs()[part], forklift.frame_of(part, stance));
    }
  }
  return depth;
}

}  // namespace

// A real robot rolls a little way into a wall before it stops. From there it may only go back, since thin
// forks are no deeper for being further in. One that a wall has come upon may go any way that is no deeper.
double Pushback::clear_share(Physics& physics, const Figure& forklift, const Motors& motors) {
  if (motors == Motors{}) {
    return 0;
  }
  const Stance now = forklift.stance();
  const double reach = forklift.model().reach();
  const double depth = depth_at(physics, forklift, now);
  if (depth <= grazing_mm) {
    last_clear_ = now;
  } else if (last_clear_ && (extent(between(now, *last_clear_), reach) > reach / 2 ||
                             depth_at(physics, forklift, *last_clear_) > grazing_mm)) {
    last_clear_.reset();
  }
  for (const double share : {1.0, 0.5, 0.25, 0.12}) {
    const Stance ahead = advanced(now, forklift.twin().speed_for(motors, now), share * stopping_s);
    const double depth_ahead = depth_at(physics, forklift, ahead);
    const bool gets_out =
        last_clear_ ? extent(between(ahead, *last_clear_), reach) < extent(between(now, *last_clear_), reach)
                    : depth_ahead <= depth + grazing_mm;
    if (depth_ahead <= grazing_mm || gets_out) {
      return share;
    }
  }
  return 0;
}

Motors Pushback::allow(Physics& physics, const Figure& forklift, const Motors& asked) {
  if (asked == Motors{}) {
    return {};
  }
  const Feel feel = feel_of(physics, forklift, forklift.twin().speed_for(asked, forklift.stance()));
  load_g_ = std::lerp(load_g_, std::min(feel.load_g, heaviest_load_g), load_response_a_tick);
  const double strength = 1 / (1 + load_g_ / halving_load_g);
  const Motors slowed = scaled(asked, feel.wheels_crush ? 0 : strength, feel.forks_crush ? 0 : strength);
  return scaled(slowed, clear_share(physics, forklift, scaled(slowed, 1, 0)),
                clear_share(physics, forklift, scaled(slowed, 0, 1)));
}

}  // namespace feltwork::arena
