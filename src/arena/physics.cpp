#include "arena/physics.h"

namespace feltwork::arena {
namespace {

constexpr int solver_iterations = 10;
constexpr int most_contacts = 4000;          // pairs of solids that touch, or nearly
constexpr float top_speed = 1500 / unit_mm;  // 6 mm in a substep, so that nothing passes through a wall
constexpr float top_spin = 60;
constexpr float softest_knock = 50 / unit_mm;

// Overlaps are pushed apart without giving any speed, so nothing is thrown by one.
constexpr float split_from_depth = -0.002F;

// A stack whose contacts may sink this far does not lose them, and so does not tremble.
constexpr float resting_depth = 0.1F / unit_mm;

// The rim stands far higher than it is drawn.
constexpr double slab_mm = 400;
constexpr double rim_height_mm = 12'000;

Part slab(double width, double depth, double height, double friction) {
  return {.friction = friction, .bounce = 0.5, .solids = {{.size{width, depth, height}}}};
}

void bound(btRigidBody& rigid) {
  if (const btVector3& velocity = rigid.getLinearVelocity(); velocity.length2() > top_speed * top_speed) {
    rigid.setLinearVelocity(velocity.normalized() * top_speed);
  }
  if (const btVector3& spin = rigid.getAngularVelocity(); spin.length2() > top_spin * top_spin) {
    rigid.setAngularVelocity(spin.normalized() * top_spin);
  }
}

std::optional<Knock> knock_in(const btPersistentManifold& contact) {
  const Limb& one = Limb::of(*contact.getBody0());
  const Limb& other = Limb::of(*contact.getBody1());
  const btVector3 closing = other.earlier_velocity - one.earlier_velocity;
  for (int number = 0; closing.length2() > softest_knock * softest_knock && number < contact.getNumContacts();
       ++number) {
    const btManifoldPoint& point = contact.getContactPoint(number);
    if (const float speed = closing.dot(point.m_normalWorldOnB);
        speed > softest_knock && point.getAppliedImpulse() > 0) {
      return Knock{one.body, other.body, in_mm(point.getPositionWorldOnA()), speed * unit_mm};
    }
  }
  return std::nullopt;
}

bool is_anothers(const btBroadphaseProxy& proxy, Group among, NodeId own) {
  return (proxy.m_collisionFilterGroup & among) != 0 &&
         Limb::of(*static_cast<const btCollisionObject*>(proxy.m_clientObject)).body != own;
}

// Things that are heaped on one spot would touch in millions of places. Past a budget they pass through each
// other until there is room, but never through the table or its rim.
void collide_within_budget(btBroadphasePair& pair, btCollisionDispatcher& dispatcher,
                           const btDispatcherInfo& step) {
  const auto is_tables = [](const btBroadphaseProxy* proxy) {
    return Limb::of(*static_cast<const btCollisionObject*>(proxy->m_clientObject)).body == 0;
  };
  const int budget = pair.m_algorithm != nullptr ? 2 * most_contacts : most_contacts;
  if (dispatcher.getNumManifolds() < budget || is_tables(pair.m_pProxy0) || is_tables(pair.m_pProxy1)) {
    btCollisionDispatcher::defaultNearCallback(pair, dispatcher, step);
  }
}

struct Ray : btCollisionWorld::ClosestRayResultCallback {
  using ClosestRayResultCallback::ClosestRayResultCallback;
  bool needsCollision(btBroadphaseProxy* proxy) const override { return is_anothers(*proxy, among, own); }

  Group among = everything;
  NodeId own = 0;
};

struct Sounding : btCollisionWorld::ContactResultCallback {
  bool needsCollision(btBroadphaseProxy* proxy) const override { return is_anothers(*proxy, fixed, own); }

  btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* /*one*/, int /*part*/,
                           int /*index*/, const btCollisionObjectWrapper* /*other*/, int /*its_part*/,
                           int /*its_index*/) override {
    depth = std::max(depth, -point.getDistance());
    return 0;
  }

  NodeId own = 0;
  float depth = 0;
};

}  // namespace

Physics::Physics(Point table_size, double gravity) {
  world_.setGravity(in_units(0, 0, -gravity));
  world_.setForceUpdateAllAabbs(false);
  dispatcher_.setNearCallback(collide_within_budget);
  btContactSolverInfo& solving = world_.getSolverInfo();
  solving.m_numIterations = solver_iterations;
  solving.m_splitImpulsePenetrationThreshold = split_from_depth;
  solving.m_linearSlop = resting_depth;
  solving.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
  const auto add = [&](const Part& part, const Spot& spot, Group group) {
    table_.push_back(std::make_unique<Limb>(world_, 0, part, transform_of(spot), group));
  };
  const Point outer = table_size + Point{2 * slab_mm, 2 * slab_mm};
  add(slab(outer.x, outer.y, slab_mm, 0.9), {.z = -slab_mm}, table_top);
  for (const double side : {-0.5, 0.5}) {
    add(slab(slab_mm, outer.y, rim_height_mm, 0.1), {side * (table_size.x + slab_mm), 0, -slab_mm}, fixed);
    add(slab(outer.x, slab_mm, rim_height_mm, 0.1), {0, side * (table_size.y + slab_mm), -slab_mm}, fixed);
  }
}

void Physics::substep(std::vector<Knock>& knocks) {
  for (int number = 0; number < world_.getNumCollisionObjects(); ++number) {
    btRigidBody& rigid = *btRigidBody::upcast(world_.getCollisionObjectArray()[number]);
    bound(rigid);
    static_cast<Limb*>(rigid.getUserPointer())->earlier_velocity = rigid.getLinearVelocity();
  }
  world_.stepSimulation(substep_s, 0);
  for (const btPersistentManifold* contact : contacts()) {
    if (const std::optional<Knock> knock = knock_in(*contact)) {
      knocks.push_back(*knock);
    }
  }
}

bool Physics::is_awake() const {
  for (int number = 0; number < world_.getNumCollisionObjects(); ++number) {
    if (world_.getCollisionObjectArray()[number]->isActive()) {
      return true;
    }
  }
  return false;
}

void Physics::wake_all() {
  for (int number = 0; number < world_.getNumCollisionObjects(); ++number) {
    world_.getCollisionObjectArray()[number]->activate();
  }
}

std::optional<Strike> Physics::cast(const btVector3& from, const btVector3& to, NodeId own,
                                    Group among) const {
  Ray ray{from, to};
  ray.among = among;
  ray.own = own;
  world_.rayTest(from, to, ray);
  if (!ray.hasHit()) {
    return std::nullopt;
  }
  return Strike{&Limb::of(*ray.m_collisionObject), ray.m_hitPointWorld, ray.m_hitNormalWorld.normalized(),
                ray.m_closestHitFraction};
}

double Physics::depth_mm(const Limb& limb, const btTransform& frame) {
  btCollisionObject probe;
  probe.setCollisionShape(limb.rigid().getCollisionShape());
  probe.setWorldTransform(frame * limb.centre());
  Sounding sounding;
  sounding.own = limb.body;
  world_.contactTest(&probe, sounding);
  return sounding.depth * unit_mm;
}

std::span<btPersistentManifold* const> Physics::contacts() {
  return {dispatcher_.getInternalManifoldPointer(), static_cast<std::size_t>(dispatcher_.getNumManifolds())};
}

}  // namespace feltwork::arena
