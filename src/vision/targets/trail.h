// Where a picture lay in the last frames, and so where to look for it in the next.
#pragma once

#include "vision/geometry/camera.h"
#include "vision/targets/alignment.h"

namespace feltwork::vision {

struct Moment {
  Camera camera;
  double time_s = 0;
  std::optional<Point3> turn;  // of the camera since the last frame, as `after_turn` takes it
};

class Trail {
 public:
  // Looks near where the picture should be by now. Call it for every frame, and then `extend` if it was
  // there.
  std::optional<Alignment> follow(const Picture& picture, const Pyramid& frame, const Moment& now);

  void extend(const Alignment& alignment, const Moment& now);

  // How far the picture moved between the last two frames: infinite unless both showed it.
  double moved_px() const { return moved_px_; }

 private:
  std::vector<Homography> guesses_for(const Moment& now);

  std::optional<Alignment> last_;
  Camera camera_;
  double seen_s_ = 0;
  bool in_last_frame_ = false;
  bool in_frame_before_ = false;
  Homography carried_;                      // the last alignment, turned as the gyroscope has said since
  Homography drift_;                        // what the last frame did to the picture beyond that
  std::optional<Homography> laid_out_for_;  // where the picture lay when the last patches were placed
  double moved_px_ = INFINITY;
  unsigned coarse_frames_ = 0;
};

}  // namespace feltwork::vision
