// From a part's solids to Bullet's shapes.
#include "arena/physics.h"

namespace feltwork::arena {
namespace {

constexpr float margin = 0.25F / unit_mm;
constexpr float sleeping_speed = 4 / unit_mm;
constexpr float sleeping_spin = 0.2F;
constexpr float air_drag = 0.05F;
constexpr float spin_drag = 0.2F;
constexpr float rolling_drag = 0.45F;  // of a speed, in a second: felt stops a ball
constexpr int ring_sides = 16;

using Shape = std::unique_ptr<btCollisionShape>;

// Its corners are about its middle, as a share of half its size.
Shape hull_of(const std::vector<btVector3>& corners, const btVector3& half) {
  auto hull = std::make_unique<btConvexHullShape>();
  for (const btVector3& corner : corners) {
    hull->addPoint(corner * half, false);
  }
  hull->setMargin(margin);
  hull->recalcLocalAabb();
  return hull;
}

// A ring of corners at one end of the axis, with these before it.
std::vector<btVector3> ring_at(float end, int axis, std::vector<btVector3> corners) {
  for (int side = 0; side < ring_sides; ++side) {
    btVector3& corner = corners.emplace_back(0, 0, 0);
    corner[axis] = end;
    corner[(axis + 1) % 3] = std::cos(SIMD_2_PI * static_cast<float>(side) / ring_sides);
    corner[(axis + 2) % 3] = std::sin(SIMD_2_PI * static_cast<float>(side) / ring_sides);
  }
  return corners;
}

std::vector<btVector3> cone_along(int axis) {
  btVector3 tip{0, 0, 0};
  tip[axis] = 1;
  return ring_at(-1, axis, {tip});
}

Shape cylinder_along(int axis, const btVector3& half) {
  if (half[(axis + 1) % 3] != half[(axis + 2) % 3]) {
    return hull_of(ring_at(-1, axis, ring_at(1, axis, {})), half);
  }
  if (axis == 0) {
    return std::make_unique<btCylinderShapeX>(half);
  }
  return axis == 1 ? std::make_unique<btCylinderShape>(half) : std::make_unique<btCylinderShapeZ>(half);
}

// About the solid's middle.
Shape convex_of(const Solid& solid) {
  const btVector3 half = in_units(solid.size[0], solid.size[1], solid.size[2]) / 2;
  std::vector<btVector3> corners;
  switch (solid.shape) {
    case Solid::Shape::box:
      return std::make_unique<btBoxShape>(half);
    case Solid::Shape::cylinder:
      return cylinder_along(solid.axis, half);
    case Solid::Shape::sphere:
      return std::make_unique<btSphereShape>(half.x());
    case Solid::Shape::cone:
      return hull_of(cone_along(solid.axis), half);
    case Solid::Shape::ramp:
      return hull_of({{-1, -1, -1}, {1, -1, -1}, {-1, 1, -1}, {1, 1, -1}, {-1, 1, 1}, {1, 1, 1}}, half);
    case Solid::Shape::outline:
      break;
  }
  for (const auto& [x, y] : solid.outline) {
    corners.push_back(in_units(x, y, -solid.size[2] / 2));
    corners.push_back(in_units(x, y, solid.size[2] / 2));
  }
  return hull_of(corners, {1, 1, 1});
}

btTransform middle_of(const Solid& solid) {
  return transform_of(solid.spot.outward(Spot{.z = solid.size[2] / 2}));
}

btVector3 centre_of(const std::vector<const Solid*>& solids) {
  btVector3 sum{0, 0, 0};
  float volume = 0;
  for (const Solid* solid : solids) {
    const auto own = static_cast<float>(solid->size[0] * solid->size[1] * solid->size[2]);
    sum += own * middle_of(*solid).getOrigin();
    volume += own;
  }
  return volume > 0 ? sum / volume : sum;
}

}  // namespace

btTransform transform_of(const Spot& spot) {
  return btTransform{btQuaternion{{0, 0, 1}, static_cast<float>(spot.radians)},
                     in_units(spot.x, spot.y, spot.z)};
}

Pose pose_of(const btTransform& transform) {
  const btVector3 place = transform.getOrigin() * unit_mm;
  const btQuaternion turn = transform.getRotation();
  return {{place.x(), place.y(), place.z()}, {turn.x(), turn.y(), turn.z(), turn.w()}};
}

btCollisionShape* Limb::shape_of(const Part& part, std::optional<double> low_centre) {
  std::vector<const Solid*> solids;
  for (const Solid& solid : part.solids) {
    if (solid.collides) {
      solids.push_back(&solid);
      shapes_.push_back(convex_of(solid));
      shapes_.back()->setMargin(margin);
    }
  }
  if (solids.empty()) {
    return shapes_.emplace_back(std::make_unique<btSphereShape>(margin)).get();
  }
  if (solids.size() == 1 && !low_centre) {
    centre_ = middle_of(*solids[0]);
    return shapes_[0].get();
  }
  centre_.setOrigin(centre_of(solids));
  if (low_centre) {
    centre_.getOrigin().setZ(in_units(0, 0, *low_centre).z());
  }
  auto compound = std::make_unique<btCompoundShape>();
  for (std::size_t number = 0; number < solids.size(); ++number) {
    compound->addChildShape(centre_.inverse() * middle_of(*solids[number]), shapes_[number].get());
  }
  return shapes_.emplace_back(std::move(compound)).get();
}

Limb::Limb(btDynamicsWorld& world, NodeId owner, const Part& part, const btTransform& frame, Group group,
           std::optional<double> low_centre)
    : body{owner}, world_{world} {
  btCollisionShape* shape = shape_of(part, low_centre);
  btRigidBody::btRigidBodyConstructionInfo plan{static_cast<float>(part.mass_g) / unit_g, nullptr, shape};
  if (part.is_loose()) {
    shape->calculateLocalInertia(plan.m_mass, plan.m_localInertia);
  }
  const bool rolls =
      shape->getShapeType() == SPHERE_SHAPE_PROXYTYPE || shape->getShapeType() == CYLINDER_SHAPE_PROXYTYPE;
  plan.m_startWorldTransform = frame * centre_;
  plan.m_friction = static_cast<float>(part.friction);
  plan.m_restitution = static_cast<float>(part.bounce);
  plan.m_linearDamping = rolls ? rolling_drag : air_drag;
  plan.m_angularDamping = rolls ? rolling_drag : spin_drag;
  plan.m_linearSleepingThreshold = sleeping_speed;
  plan.m_angularSleepingThreshold = sleeping_spin;
  rigid_ = std::make_unique<btRigidBody>(plan);
  rigid_->setUserPointer(this);
  if (!part.is_loose()) {
    rigid_->setCollisionFlags(rigid_->getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
  }
  const bool collides = std::ranges::any_of(part.solids, &Solid::collides);
  world_.addRigidBody(rigid_.get(), collides ? group : 0, part.is_loose() ? everything : loose);
}

Limb::~Limb() {
  world_.removeRigidBody(rigid_.get());
}

void Limb::carry_to(const btTransform& frame) {
  rigid_->forceActivationState(DISABLE_DEACTIVATION);
  rigid_->setWorldTransform(frame * centre_);
}

void Limb::stand() {
  rigid_->forceActivationState(ISLAND_SLEEPING);
  rigid_->setLinearVelocity({0, 0, 0});
  rigid_->setAngularVelocity({0, 0, 0});
}

}  // namespace feltwork::arena
