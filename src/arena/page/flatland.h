// Box2D's world: the shapes of one page within its rim, gravity, and fingers. Shapes go by their numbers.
#pragma once

#include <map>

#include "arena/page/thing.h"
#include "arena/snapshot.h"
#include "world/seats.h"

namespace feltwork::arena::page {

class Flatland : b2ContactListener, b2ContactFilter {
 public:
  // All are fixed at first.
  Flatland(Point size_mm, std::span<const Cutout> cutouts);

  void set_fixed(std::size_t shape, bool fixes);

  // In millimetres a second, each second.
  void set_gravity(Point gravity);

  // A seat's finger takes a movable shape where it first touches it, and draws it along. None lets it go.
  void grip(world::Seat seat, std::optional<std::size_t> shape, Point finger);

  // Runs a tick, calling `look` after each part of it. False if everything is asleep. A page that is
  // too much work leaves parts out, and so moves slowly.
  bool step(const std::function<void()>& look);

  const Thing& thing(std::size_t shape) const { return things_[shape]; }
  Pose pose_of(std::size_t shape) const;

  // Whether a disc would touch this shape or, with none, anything that is fixed.
  bool meets(Point centre, double radius_mm, std::optional<std::size_t> shape = {}) const;

  // The hardest since it was last asked.
  std::optional<Bump> take_knock() { return std::exchange(knock_, std::nullopt); }

 private:
  struct Grip {
    std::size_t shape = 0;
    b2MouseJoint* joint = nullptr;
  };

  void BeginContact(b2Contact* contact) override;
  bool ShouldCollide(b2Fixture* one, b2Fixture* other) override;
  std::int64_t count_work();
  void wake_all();
  void sleep_if_still();

  b2World world_{{0, 0}};
  std::vector<Thing> things_;  // the rim is the last
  std::map<world::Seat, Grip> grips_;
  std::optional<Bump> knock_;
  std::vector<std::int64_t> contacts_;  // of each thing
  std::int64_t work_owed_ = 0;
  Point waking_gravity_;
  std::vector<b2Transform> resting_places_;
  Tick still_for_ = 0;
  Allowance allowance_;
};

}  // namespace feltwork::arena::page
