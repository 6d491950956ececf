#include "vision/geometry/pose_filter.h"

#include <algorithm>

#include "vision/geometry/steadying.h"

namespace feltwork::vision {
namespace {

constexpr double memory_s = 0.5;
constexpr double min_interval_s = 0.004;

// The filter doubts differences up to a few times the pose's own noise, and never strays much further than
// that from the measurement.
constexpr double doubted_deviations = 3;
constexpr double min_doubt_px = 0.02;
constexpr double max_doubt_px = 0.4;

Motion scaled(Motion motion, double scale) {
  for (double& part : motion) {
    part *= scale;
  }
  return motion;
}

// How far apart two poses draw the points that were seen: root mean square.
double distance_px(const Camera& camera, const PoseFit& fit, const Pose& other) {
  double sum = 0;
  double total = 0;
  for (const Correspondence& match : fit.inliers) {
    const Point3 point{match.plane.x, match.plane.y, 0};
    const Point gap = camera.project(fit.pose(point)) - camera.project(other(point));
    sum += match.weight * dot(gap, gap);
    total += match.weight;
  }
  return std::sqrt(sum / total);
}

// A pose has six degrees of freedom, and each point gives two measurements.
double doubt_px(const PoseFit& fit) {
  const double noise_px = fit.error_px * std::sqrt(3.0 / (fit.inliers.size() - 3));
  return std::clamp(doubted_deviations * noise_px, min_doubt_px, max_doubt_px);
}

}  // namespace

std::optional<Pose> PoseFilter::recent(double time_s) const {
  return time_s >= time_s_ && time_s - time_s_ < memory_s ? pose_ : std::nullopt;
}

Pose PoseFilter::update(const Camera& camera, const PoseFit& fit, double time_s) {
  if (const auto last = recent(time_s)) {
    const double interval_s = std::max(min_interval_s, time_s - time_s_);
    const Pose predicted = moved(*last, scaled(velocity_, interval_s));
    const Motion surprise = motion_between(predicted, fit.pose);
    const double doubts = distance_px(camera, fit, predicted) / doubt_px(fit);
    const auto [gain, velocity_gain] = gains_for(doubts);
    pose_ = moved(predicted, scaled(surprise, gain));
    for (std::size_t part = 0; part < surprise.size(); ++part) {
      velocity_[part] += velocity_gain * surprise[part] / interval_s;
    }
  } else {
    pose_ = fit.pose;
    velocity_ = {};
  }
  time_s_ = time_s;
  return *pose_;
}

}  // namespace feltwork::vision
