// Bullet's world, with the table and its rim, and the rigid parts in it. Only src/arena includes this.
#pragma once

#include <btBulletDynamicsCommon.h>

#include <span>

#include "arena/scene.h"

namespace feltwork::arena {

// Bullet's tolerances suit things of about one unit, so a toy is made that large.
constexpr float unit_mm = 50;
constexpr float unit_g = 100;
constexpr int substeps = 4;
constexpr float substep_s = tick_s / substeps;

inline btVector3 in_units(double x, double y, double z) {
  return btVector3(static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)) / unit_mm;
}

inline btVector3 in_units(const Point3& mm) {
  return in_units(mm[0], mm[1], mm[2]);
}

inline Point3 in_mm(const btVector3& units) {
  return {units.x() * unit_mm, units.y() * unit_mm, units.z() * unit_mm};
}

btTransform transform_of(const Spot& spot);
Pose pose_of(const btTransform& transform);

// What collides with what: the loose with all, and the others not with each other.
enum Group : std::uint8_t { table_top = 1, fixed = 2, loose = 4, everything = 7 };

// One rigid part.
class Limb {
 public:
  // A `low_centre` of mass, so far up, keeps a car on its wheels.
  Limb(btDynamicsWorld& world, NodeId owner, const Part& part, const btTransform& frame, Group group,
       std::optional<double> low_centre = {});
  ~Limb();
  Limb(const Limb&) = delete;

  static const Limb& of(const btCollisionObject& object) {
    return *static_cast<const Limb*>(object.getUserPointer());
  }

  btRigidBody& rigid() const { return *rigid_; }
  const btTransform& centre() const { return centre_; }  // of mass, in the part's frame
  btTransform frame() const { return rigid_->getWorldTransform() * centre_.inverse(); }

  // For a part without mass. It pushes what it meets on its way, until it is told to stand.
  void carry_to(const btTransform& frame);
  void stand();

  const NodeId body;                    // 0 for the table and its rim
  btVector3 earlier_velocity{0, 0, 0};  // before the last substep

 private:
  btCollisionShape* shape_of(const Part& part, std::optional<double> low_centre);

  btDynamicsWorld& world_;
  std::vector<std::unique_ptr<btCollisionShape>> shapes_;
  btTransform centre_ = btTransform::getIdentity();
  std::unique_ptr<btRigidBody> rigid_;
};

// Two parts that have just struck each other.
struct Knock {
  NodeId one = 0;
  NodeId other = 0;
  Point3 place;
  double speed = 0;
};

struct Strike {
  const Limb* limb = nullptr;
  btVector3 place;
  btVector3 normal;
  float share = 0;  // of the ray's length
};

class Physics {
 public:
  Physics(Point table_size, double gravity);

  btDynamicsWorld& world() { return world_; }
  double gravity() const { return -world_.getGravity().z() * unit_mm; }

  void substep(std::vector<Knock>& knocks);
  bool is_awake() const;
  void wake_all();

  // The first thing on a line, but for one body's own parts.
  std::optional<Strike> cast(const btVector3& from, const btVector3& to, NodeId own,
                             Group among = everything) const;

  // How deep a part would be in what is fixed, were its frame there.
  double depth_mm(const Limb& limb, const btTransform& frame);

  std::span<btPersistentManifold* const> contacts();

 private:
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
  std::vector<std::unique_ptr<Limb>> table_;
};

}  // namespace feltwork::arena
