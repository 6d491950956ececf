// Measures how still and how prompt the tracked mat is, on rendered video. Shared with the benchmark.
#pragma once

#include "tests/vision/mat_scene.h"

namespace feltwork::scenes {

// The errors of the drawn points, frame after frame. `Steadiness` says what each figure is.
class Errors {
 public:
  // `before` is the truth of the frame before.
  void add(const std::vector<vision::Point>& drawn, const std::vector<vision::Point>& truth,
           const std::vector<vision::Point>& before);

  double error_px() const { return std::sqrt(squares_ / count_); }
  double speed_px() const { return std::sqrt(motion_ / count_); }
  double lag_frames() const { return motion_ > 0 ? trailing_ / motion_ : 0; }
  double shake_px() const;

 private:
  std::vector<vision::Point> sums_;
  double squares_ = 0;
  double trailing_ = 0;
  double motion_ = 0;
  double count_ = 0;
};

struct Take {
  vision::Camera camera = phone_camera(640, 480);
  Viewpoint viewpoint;
  double sway = 0;
  double noise_levels = 5;
  int frames = 60;
  std::optional<double> covered_degrees;  // hides the half of the mat in this direction, anticlockwise from x
};

// All in terms of `drawn_points`, and leaving out the first third of the frames, in which the tracker
// settles.
struct Steadiness {
  int lost_frames = 0;
  double error_px = 0;      // from the truth: root mean square
  double shake_px = 0;      // the same, less each point's mean error
  double raw_shake_px = 0;  // without the filter
  double speed_px = 0;      // the true motion in a frame
  double lag_frames = 0;    // the part of the error that points back along that motion
  double focal_error = 0;   // at the end, as a share of the truth
};

Steadiness track_take(const Sheet& sheet, const Take& take);

}  // namespace feltwork::scenes
