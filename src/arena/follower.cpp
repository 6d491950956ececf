#include "arena/follower.h"

namespace feltwork::arena {
namespace {

// In mm a second, each second. Friction holds a load on the forks through this.
constexpr double top_acceleration = 2000;
constexpr double closing_rate = 14;  // of a small gap, in a second
constexpr double arrived_mm = 0.05;

Stance scaled(const Stance& change, double factor) {
  return advanced({}, change, factor);
}

Stance bounded(const Stance& change, double most, double reach) {
  return scaled(change, most / std::max(most, extent(change, reach)));
}

}  // namespace

Stance advanced(const Stance& from, const Stance& speed, double seconds) {
  return {{from.spot.x + seconds * speed.spot.x, from.spot.y + seconds * speed.spot.y,
           from.spot.z + seconds * speed.spot.z, from.spot.radians + seconds * speed.spot.radians},
          from.lift + seconds * speed.lift};
}

Stance between(const Stance& from, const Stance& to) {
  Stance change = advanced(to, from, -1);
  change.spot.radians = wrapped(change.spot.radians);
  return change;
}

double extent(const Stance& change, double reach) {
  return length({length(change.spot.place()) + std::abs(change.spot.radians) * reach,
                 std::abs(change.spot.z) + std::abs(change.lift)});
}

bool Follower::follow(const Aim& aim, double seconds) {
  const Stance gap = between(stance_, aim.stance);
  const double gap_mm = extent(gap, reach_);
  if (aim.speed == Stance{} && gap_mm < arrived_mm && extent(speed_, reach_) < top_acceleration * seconds) {
    speed_ = {};
    return false;
  }
  // No faster than it could brake from, at half its strength.
  const Stance closing =
      bounded(scaled(gap, closing_rate), std::sqrt(top_acceleration * std::max(gap_mm, arrived_mm)), reach_);
  const Stance wanted = bounded(advanced(aim.speed, closing, 1), top_speed_, reach_);
  speed_ = advanced(speed_, bounded(advanced(wanted, speed_, -1), top_acceleration * seconds, reach_), 1);
  stance_ = advanced(stance_, speed_, seconds);
  return true;
}

}  // namespace feltwork::arena
