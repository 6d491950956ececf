#include "arena/page/guard.h"

namespace feltwork::arena::page {
namespace {

// The path is taken in the other's frame, so a line that sweeps over a resting ball counts too.
bool has_entered(const Thing& thing, const Thing& other, const b2Shape& ink) {
  const b2Vec2 core = in_units(thing.cutout().core);
  const b2RayCastInput path{b2MulT(other.earlier(), b2Mul(thing.earlier(), core)),
                            other.body().GetLocalPoint(thing.body().GetWorldPoint(core)), 1};
  const b2Transform still{b2Vec2{0, 0}, b2Rot{0}};
  b2RayCastOutput hit{};
  return ink.RayCast(&hit, path, still, 0) ||
         (ink.TestPoint(still, path.p2) && !ink.TestPoint(still, path.p1));
}

void stop_together(Thing& one, Thing& other) {
  const float mass = one.body().GetMass() + other.body().GetMass();
  const b2Vec2 velocity = one.is_fixed() || other.is_fixed()
                              ? b2Vec2{0, 0}
                              : one.body().GetMass() / mass * one.body().GetLinearVelocity() +
                                    other.body().GetMass() / mass * other.body().GetLinearVelocity();
  for (Thing* thing : {&one, &other}) {
    if (!thing->is_fixed()) {
      thing->go_back();
      thing->body().SetLinearVelocity(velocity);
      thing->body().SetAngularVelocity(0);
    }
  }
}

}  // namespace

// Box2D has a contact for each pair of fixtures whose paths came near each other. Going back may make a
// crossing with a third thing, but at worst all go back, to where there was none.
void undo_crossings(b2World& world, std::span<Thing> things) {
  std::vector<bool> is_back(things.size());
  for (bool has_undone = true; std::exchange(has_undone, false);) {
    for (b2Contact* contact = world.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
      for (const auto& [own, ink] : {std::pair{contact->GetFixtureA(), contact->GetFixtureB()},
                                     std::pair{contact->GetFixtureB(), contact->GetFixtureA()}}) {
        const std::size_t one = own->GetBody()->GetUserData().pointer;
        const std::size_t other = ink->GetBody()->GetUserData().pointer;
        if (own == things[one].core() && !(is_back[one] && is_back[other]) &&
            has_entered(things[one], things[other], *ink->GetShape())) {
          stop_together(things[one], things[other]);
          is_back[one] = is_back[other] = has_undone = true;
        }
      }
    }
  }
}

}  // namespace feltwork::arena::page
