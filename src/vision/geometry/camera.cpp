#include "vision/geometry/camera.h"

#include <Eigen/Geometry>

namespace feltwork::vision {
namespace {

using Rotation = Eigen::Matrix<double, 3, 3, Eigen::RowMajor>;

Eigen::Quaterniond orientation(const Pose& pose) {
  return Eigen::Quaterniond(Rotation(pose.rotation.data()));
}

Homography lens_of(const Camera& camera) {
  return affine({}, camera.principal_point(), camera.focal_px * Stretch{});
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

Pose after_turn(const Pose& pose, const Point3& turn) {
  const Motion back{-turn[0], -turn[1], -turn[2]};
  return {moved(pose, back).rotation, moved({}, back)(pose.translation)};
}

Homography turn_in_image(const Camera& camera, const Point3& turn) {
  return lens_of(camera) * Homography{after_turn({}, turn).rotation} * inverse(lens_of(camera));
}

Homography plane_to_image(const Camera& camera, const Pose& pose) {
  const auto& r = pose.rotation;
  const auto& t = pose.translation;
  return lens_of(camera) * Homography{{r[0], r[1], t[0], r[3], r[4], t[1], r[6], r[7], t[2]}};
}

}  // namespace feltwork::vision
