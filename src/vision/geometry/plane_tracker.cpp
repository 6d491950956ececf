#include "vision/geometry/plane_tracker.h"

namespace feltwork::vision {
namespace {

constexpr double settled_focal_share = 0.01;

}  // namespace

std::optional<PlaneView> PlaneTracker::track(std::span<const Correspondence> matches, int width, int height,
                                             double time_s, std::size_t plane) {
  filters_.resize(std::max(filters_.size(), plane + 1));
  PoseFilter& filter = filters_[plane];
  const Camera guess = focal_.camera(width, height);
  auto first_fit = solve_pose(guess, matches, filter.recent(time_s));
  if (!first_fit) {
    return std::nullopt;
  }
  focal_.learn(guess, measure_focal_length(guess, *first_fit));
  const Camera camera = focal_.camera(width, height);
  const bool lens_is_settled = std::abs(camera.focal_px / guess.focal_px - 1) < settled_focal_share;
  auto fit = lens_is_settled ? refitted(camera, std::move(*first_fit))
                             : solve_pose(camera, first_fit->inliers, first_fit->pose);
  if (!fit) {
    return std::nullopt;
  }
  const Pose pose = filter.update(camera, *fit, time_s);
  return PlaneView{camera, pose, std::move(*fit)};
}

}  // namespace feltwork::vision
