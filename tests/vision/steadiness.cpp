#include "tests/vision/steadiness.h"

#include <numbers>

#include "vision/markers/mat_tracker.h"

namespace feltwork::scenes {

using namespace vision;

namespace {

Sheet half_covered(Sheet sheet, double degrees) {
  constexpr std::uint8_t sleeve_grey = 70;
  const Point direction{std::cos(degrees * std::numbers::pi / 180),
                        std::sin(degrees * std::numbers::pi / 180)};
  GreyImage& luma = sheet.planes[0];
  for (int y = 0; y < luma.height; ++y) {
    for (int x = 0; x < luma.width; ++x) {
      if (dot(direction, sheet.to_mat({1.0 * x, 1.0 * y})) > 0) {
        luma.row(y)[x] = sleeve_grey;
      }
    }
  }
  return sheet;
}

}  // namespace

void Errors::add(const std::vector<Point>& drawn, const std::vector<Point>& truth,
                 const std::vector<Point>& before) {
  sums_.resize(truth.size());
  for (std::size_t index = 0; index < truth.size(); ++index) {
    const Point error = drawn[index] - truth[index];
    const Point back = before[index] - truth[index];
    sums_[index] = sums_[index] + error;
    squares_ += dot(error, error);
    trailing_ += dot(error, back);
    motion_ += dot(back, back);
    ++count_;
  }
}

double Errors::shake_px() const {
  const double frames = count_ / sums_.size();
  double steady = 0;
  for (const Point sum : sums_) {
    steady += dot(sum, sum) / frames;
  }
  return std::sqrt((squares_ - steady) / count_);
}

Steadiness track_take(const Sheet& sheet, const Take& take) {
  const Sheet filmed = take.covered_degrees ? half_covered(sheet, *take.covered_degrees) : sheet;
  const auto pose_in = [&](int frame) {
    return pose_at(swaying(take.viewpoint, take.sway, frame / frames_per_second));
  };
  Generator generator(1);
  MatTracker tracker;
  Steadiness result;
  Errors filtered;
  Errors raw;
  GreyImage clean;
  for (int frame = 0; frame < take.frames; ++frame) {
    if (frame == 0 || take.sway > 0) {
      clean = film(filmed, take.camera, pose_in(frame));
    }
    GreyImage noisy = clean;
    add_noise(noisy, take.noise_levels, generator);
    const auto seen = tracker.track(noisy.view(), frame / frames_per_second);
    result.lost_frames += seen ? 0 : 1;
    if (seen && frame >= take.frames / 3) {
      const auto truth = drawn_points(take.camera, pose_in(frame));
      const auto before = drawn_points(take.camera, pose_in(frame - 1));
      filtered.add(drawn_points(seen->camera, seen->pose), truth, before);
      raw.add(drawn_points(seen->camera, seen->fit.pose), truth, before);
      result.focal_error = std::abs(seen->camera.focal_px / take.camera.focal_px - 1);
    }
  }
  result.error_px = filtered.error_px();
  result.shake_px = filtered.shake_px();
  result.raw_shake_px = raw.shake_px();
  result.speed_px = filtered.speed_px();
  result.lag_frames = filtered.lag_frames();
  return result;
}

}  // namespace feltwork::scenes
