// A car on sprung wheels: Bullet's ray-cast vehicle, tuned from the model's size and the arena's gravity.
#pragma once

#include "arena/controls.h"
#include "arena/physics.h"

namespace feltwork::arena {

class Car : private btVehicleRaycaster {
 public:
  Car(Physics& physics, Limb& chassis, const Model& model);

  void drive(const Controls& controls, bool is_held);  // once a tick
  void substep();

  double speed() const;  // forwards, in mm a second
  btTransform wheel_frame(int wheel) const;

 private:
  void* castRay(const btVector3& from, const btVector3& to, btVehicleRaycasterResult& result) override;
  void get_up(bool is_grounded);

  Physics& physics_;
  Limb& chassis_;
  double top_speed_;
  btRaycastVehicle vehicle_;
  std::vector<btRigidBody*> ground_;  // under each wheel, during a substep
  std::vector<float> rolled_;         // radians
  float steering_ = 0;
  Tick helpless_ = 0;
};

}  // namespace feltwork::arena
