#include "vision/geometry/focal_estimator.h"

#include <algorithm>

namespace feltwork::vision {
namespace {

// In longer sides of the frame. A phone's main lens sees about 65 degrees across.
constexpr double usual_focal = 0.8;
constexpr double min_focal = 0.3;
constexpr double max_focal = 4;
constexpr double usual_error = 0.25;

// Vaguer views are ignored: their errors repeat from frame to frame, so many of them are no better than one.
constexpr double max_relative_error = 0.04;

// Old views fade, so that the estimate follows a zoom or a change of focus.
constexpr double remembered_views = 100;

}  // namespace

FocalEstimator::FocalEstimator()
    : log_focal_(std::log(usual_focal)), information_(1 / (usual_error * usual_error)) {}

Camera FocalEstimator::camera(int width, int height) const {
  return {width, height, std::exp(log_focal_) * std::max(width, height)};
}

void FocalEstimator::learn(const Camera& camera, const FocalEvidence& evidence) {
  const double focal = evidence.focal_px / std::max(camera.width, camera.height);
  const bool believable =
      evidence.relative_error < max_relative_error && focal > min_focal && focal < max_focal;
  if (!believable) {
    return;
  }
  const double gained = 1 / (evidence.relative_error * evidence.relative_error);
  information_ = information_ * (1 - 1 / remembered_views) + gained;
  log_focal_ += (std::log(focal) - log_focal_) * gained / information_;
}

}  // namespace feltwork::vision
