// What has come between a fixed camera and its table: hands, and things that have been put down.
#pragma once

#include <optional>

#include "vision/foreground/changes.h"
#include "vision/foreground/still_things.h"

namespace feltwork::vision {

class Foreground {
 public:
  // The first view that is steady for half a second becomes the background. So does the first after a
  // change of size. Times need only increase.
  void watch(GreyView frame, double time_s);

  // Learns the background afresh.
  void reset() { *this = {}; }

  // 255 where the last frame is not background, and elsewhere 0. It is at most 320 cells a side, and each
  // stands for a square of the frame's pixels.
  GreyView mask() const { return mask_.view(); }

  // Of the things that have lain still for a second, clear of the frame's edge: at most 16, the oldest first.
  // Each is convex and clockwise, with 3 to 16 points in the frame's pixels.
  const std::vector<std::vector<Point>>& outlines() const { return outlines_; }

 private:
  void learn(double elapsed_s);
  void compare(double elapsed_s);
  void follow_light();

  int width_px_ = 0;
  int height_px_ = 0;
  int cell_px_ = 1;
  std::optional<double> last_time_s_;

  int steady_frames_ = 0;
  double steady_s_ = 0;
  double unreviewed_s_ = 0;

  Levels now_;
  Levels background_;
  std::vector<Change> changes_;
  GreyImage disturbed_;
  GreyImage mask_;
  StillThings things_;
  std::vector<std::vector<Point>> outlines_;
};

}  // namespace feltwork::vision
