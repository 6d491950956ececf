#include "surface/viewpoint.h"

#include <numeric>

#include "vision/geometry/plane_tracker.h"

namespace feltwork::surface {
namespace {

constexpr double lowest_mm = 20;
constexpr double highest_mm = 20'000;
constexpr double least_focal_px = 10;
constexpr double rotation_slack = 0.01;

// The mat's y runs away from seat 0, and the table's towards it.
constexpr vision::Homography flip{{1, 0, 0, 0, -1, 0, 0, 0, 1}};

bool is_rotation(const std::array<double, 9>& r) {
  const double determinant = r[0] * (r[4] * r[8] - r[5] * r[7]) - r[1] * (r[3] * r[8] - r[5] * r[6]) +
                             r[2] * (r[3] * r[7] - r[4] * r[6]);
  const double squares = std::inner_product(r.begin(), r.end(), r.begin(), 0.0);
  return std::abs(determinant - 1) < rotation_slack && std::abs(squares - 3) < rotation_slack;
}

}  // namespace

std::optional<Viewpoint> viewpoint_from(const vision::Camera& camera, const vision::Pose& pose) {
  vision::Point3 eye{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (std::size_t row = 0; row < 3; ++row) {
      eye[axis] -= pose.rotation[3 * row + axis] * pose.translation[row];
    }
  }
  const bool is_sound = is_rotation(pose.rotation) && eye[2] > lowest_mm && eye[2] < highest_mm &&
                        camera.focal_px > least_focal_px;
  if (!is_sound) {
    return std::nullopt;
  }
  return Viewpoint{inverse(plane_to_image(camera, pose) * flip), {eye[0], -eye[1]}, eye[2], camera.focal_px};
}

std::optional<Viewpoint> viewpoint_from(const Calibration& calibration, Point picture_size) {
  constexpr double reach_mm = 130;
  constexpr int rounds = 4;  // for the focal length to settle
  std::vector<vision::Correspondence> matches;
  for (const double x : {-reach_mm, 0.0, reach_mm}) {
    for (const double y : {-reach_mm, 0.0, reach_mm}) {
      matches.push_back({{x, y}, calibration.to_picture({x, -y})});
    }
  }
  const auto width = static_cast<int>(picture_size.x);
  const auto height = static_cast<int>(picture_size.y);
  vision::PlaneTracker tracker;
  const double usual_focal_px = tracker.camera(width, height).focal_px;
  std::optional<vision::PlaneView> seen;
  for (int round = 0; round < rounds; ++round) {
    seen = tracker.track(matches, width, height, round);
  }
  std::optional<Viewpoint> viewpoint = seen ? viewpoint_from(seen->camera, seen->fit.pose) : std::nullopt;
  if (viewpoint) {
    viewpoint->to_table = calibration.to_table;
    viewpoint->knows_height = seen->camera.focal_px != usual_focal_px;
  }
  return viewpoint;
}

}  // namespace feltwork::surface
