// Follows the mat through a video.
#pragma once

#include "vision/geometry/plane_tracker.h"
#include "vision/markers/detector.h"

namespace feltwork::vision {

struct MatView : PlaneView {
  int markers = 0;        // those that the pose rests on
  bool mirrored = false;  // the pose is then that of the frame flipped back, left to right
};

class MatTracker {
 public:
  std::optional<MatView> track(GreyView frame, double time_s);

  // Forgets the pose and the focal length, as a change of camera requires.
  void reset() { plane_ = {}; }

 private:
  MarkerDetector detector_{tag36h11()};
  PlaneTracker plane_;
};

}  // namespace feltwork::vision
