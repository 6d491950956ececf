#include "vision/geometry/pose_solver.h"

#include <Eigen/Geometry>
#include <algorithm>

#include "vision/geometry/consensus.h"
#include "vision/geometry/normal_equations.h"
#include "vision/order.h"

namespace feltwork::vision {
namespace {

using Eigen::Vector3d;

constexpr double outlier_share_of_frame = 0.005;  // of its longer side: room for a curled sheet
constexpr double min_outlier_px = 3;
constexpr double soft_limit_px = 1;  // larger errors count less and less
constexpr int max_iterations = 15;
constexpr double settled_radians = 2e-5;
constexpr double max_focal_step = 0.3;
constexpr double max_cosine_of_tilt = 0.98;  // flatter views confuse focal length with distance
constexpr double min_noise_px = 0.15;
constexpr double decisive_error_ratio = 2;

// The unknowns are a Motion and then, if it is free, the logarithm of the focal length.
constexpr int pose_unknowns = 6;
constexpr int focal_unknown = 6;

struct View {
  Camera camera;
  Pose pose;
};

Point3 on_plane(Point p) {
  return {p.x, p.y, 0};
}

Pose pose_from(const Vector3d& x_axis, const Vector3d& y_axis, const Vector3d& seen_anchor, Point anchor) {
  const Vector3d z = x_axis.cross(y_axis).normalized();
  const Vector3d x = x_axis.normalized();
  const Vector3d y = z.cross(x);
  const Vector3d origin = seen_anchor - anchor.x * x - anchor.y * y;
  return {{x[0], y[0], z[0], x[1], y[1], z[1], x[2], y[2], z[2]}, {origin[0], origin[1], origin[2]}};
}

// The two poses that fit the homography's stretch at the anchor: they lean opposite ways from the line of
// sight. The homography's perspective terms, which noise spoils first, play no part.
std::array<Pose, 2> leaning_poses(const Camera& camera, const Homography& map, Point anchor) {
  const auto ray = [&](Point plane) {
    const Point p = (1 / camera.focal_px) * (map(plane) - camera.principal_point());
    return Vector3d(p.x, p.y, 1).normalized();
  };
  constexpr double step_mm = 1e-3;
  const Vector3d sight = ray(anchor);
  const Vector3d across_x = (ray(anchor + Point{step_mm, 0}) - sight) / step_mm;
  const Vector3d across_y = (ray(anchor + Point{0, step_mm}) - sight) / step_mm;
  const double xx = across_x.squaredNorm();
  const double yy = across_y.squaredNorm();
  const double xy = across_x.dot(across_y);
  const double stretch = (xx + yy) / 2 + length({(xx - yy) / 2, xy});  // along the unforeshortened direction
  const Vector3d along_x = std::sqrt(std::max(0.0, stretch - xx)) * sight;
  const Vector3d along_y = std::copysign(std::sqrt(std::max(0.0, stretch - yy)), -xy) * sight;
  const Vector3d seen_anchor = sight / std::sqrt(stretch);
  return {pose_from(across_x + along_x, across_y + along_y, seen_anchor, anchor),
          pose_from(across_x - along_x, across_y - along_y, seen_anchor, anchor)};
}

NormalEquations linearise(const View& view, std::span<const Correspondence> matches, int unknowns) {
  NormalEquations equations(unknowns);
  const Vector3d origin(view.pose.translation.data());
  for (const Correspondence& match : matches) {
    const Point3 seen = view.pose(on_plane(match.plane));
    const Vector3d arm = Vector3d(seen.data()) - origin;
    const Point miss = match.image - view.camera.project(seen);
    const double weight = match.weight / (1 + dot(miss, miss) / (soft_limit_px * soft_limit_px));
    const double scale = view.camera.focal_px / seen[2];
    for (int axis = 0; axis < 2; ++axis) {
      const Vector3d shift = scale * Vector3d(1 - axis, axis, -seen[axis] / seen[2]);
      const Vector3d turn = arm.cross(shift);
      equations.add({turn[0], turn[1], turn[2], shift[0], shift[1], shift[2], scale * seen[axis]},
                    axis == 0 ? miss.x : miss.y, weight);
    }
  }
  return equations;
}

// Gauss-Newton on the distances in the picture.
View refined(View view, std::span<const Correspondence> matches, int unknowns) {
  for (int iteration = 0; iteration < max_iterations; ++iteration) {
    const NormalEquations::Row step = linearise(view, matches, unknowns).solve();
    const double share = max_focal_step / std::max(max_focal_step, std::abs(step[focal_unknown]));
    Motion motion;
    for (int i = 0; i < pose_unknowns; ++i) {
      motion[i] = share * step[i];
    }
    view.pose = moved(view.pose, motion);
    view.camera.focal_px *= 1 + share * step[focal_unknown];
    if (Vector3d(motion.data()).norm() + std::abs(step[focal_unknown]) < settled_radians) {
      break;
    }
  }
  return view;
}

// Infinite for a view of the target's back, or with points behind the camera.
double error_px(const View& view, std::span<const Correspondence> matches) {
  const auto& r = view.pose.rotation;
  const bool faces_camera = Vector3d(r[2], r[5], r[8]).dot(Vector3d(view.pose.translation.data())) < 0;
  double sum = faces_camera ? 0 : INFINITY;
  double total = 0;
  for (const Correspondence& match : matches) {
    const Point3 seen = view.pose(on_plane(match.plane));
    const Point miss = match.image - view.camera.project(seen);
    sum += seen[2] > 0 ? match.weight * dot(miss, miss) : INFINITY;
    total += match.weight;
  }
  return std::isfinite(sum) ? std::sqrt(sum / total) : INFINITY;
}

double radians_between(const Pose& a, const Pose& b) {
  return Vector3d(motion_between(a, b).data()).norm();
}

}  // namespace

std::optional<PoseFit> solve_pose(const Camera& camera, std::span<const Correspondence> matches,
                                  const std::optional<Pose>& previous) {
  const double outlier_px =
      std::max(min_outlier_px, outlier_share_of_frame * std::max(camera.width, camera.height));
  auto consensus = find_consensus(matches, outlier_px);
  if (!consensus) {
    return std::nullopt;
  }
  const std::vector<Correspondence>& inliers = consensus->inliers;
  Point anchor;
  for (const Correspondence& match : inliers) {
    anchor = anchor + (1.0 / inliers.size()) * match.plane;
  }
  const auto starts = leaning_poses(camera, consensus->plane_to_image, anchor);
  std::array<PoseFit, 2> fits;
  for (int lean = 0; lean < 2; ++lean) {
    const View view = refined({camera, starts[lean]}, inliers, pose_unknowns);
    fits[lean] = {view.pose, {}, error_px(view, inliers)};
  }
  sort_rising(fits, &PoseFit::error_px);
  const bool undecided = fits[1].error_px < decisive_error_ratio * std::max(fits[0].error_px, min_noise_px);
  const bool keeps_lean = undecided && previous &&
                          radians_between(*previous, fits[1].pose) < radians_between(*previous, fits[0].pose);
  PoseFit& best = fits[keeps_lean ? 1 : 0];
  best.inliers = std::move(consensus->inliers);
  return std::isfinite(best.error_px) ? std::optional(std::move(best)) : std::nullopt;
}

std::optional<PoseFit> refitted(const Camera& camera, PoseFit fit) {
  const View view = refined({camera, fit.pose}, fit.inliers, pose_unknowns);
  fit.pose = view.pose;
  fit.error_px = error_px(view, fit.inliers);
  return std::isfinite(fit.error_px) ? std::optional(std::move(fit)) : std::nullopt;
}

FocalEvidence measure_focal_length(const Camera& camera, const PoseFit& fit) {
  const View view = refined({camera, fit.pose}, fit.inliers, pose_unknowns + 1);
  if (std::max(std::abs(fit.pose.rotation[8]), std::abs(view.pose.rotation[8])) > max_cosine_of_tilt) {
    return {camera.focal_px, INFINITY};
  }
  const double noise_px = std::max(min_noise_px, error_px(view, fit.inliers));
  const double variance = linearise(view, fit.inliers, pose_unknowns + 1).variance(focal_unknown);
  return {view.camera.focal_px, noise_px * std::sqrt(variance)};
}

}  // namespace feltwork::vision
