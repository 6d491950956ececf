#include "vision/geometry/camera.h"

#include <Eigen/Geometry>

namespace feltwork::vision {
namespace {

using Rotation = Eigen::Matrix<double, 3, 3, Eigen::RowMajor>;

Eigen::Quaterniond orientation(const Pose& pose) {
  return Eigen::Quaterniond(Rotation(pose.rotation.data()));
}

}  // namespace

Pose moved(const Pose& pose, const Motion& motion) {
  const Eigen::Vector3d turn(motion.data());
  const Eigen::Quaterniond step(Eigen::AngleAxisd(turn.norm(), turn.normalized()));
  Pose result = pose;
  Rotation::Map(result.rotation.data()) = (step * orientation(pose)).normalized().toRotationMatrix();
  for (int axis = 0; axis < 3; ++axis) {
    result.translation[axis] += motion[3 + axis];
  }
  return result;
}

Motion motion_between(const Pose& from, const Pose& to) {
  const Eigen::AngleAxisd turn(orientation(to) * orientation(from).conjugate());
  Motion motion;
  for (int axis = 0; axis < 3; ++axis) {
    motion[axis] = turn.angle() * turn.axis()[axis];
    motion[3 + axis] = to.translation[axis] - from.translation[axis];
  }
  return motion;
}

}  // namespace feltwork::vision
