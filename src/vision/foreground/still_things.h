// The things that lie in the foreground. Each is outlined once, and keeps that outline until it moves.
#pragma once

#include "vision/foreground/stillness.h"
#include "vision/geometry/point.h"

namespace feltwork::vision {

constexpr int most_outlines = 16;

class StillThings {
 public:
  struct Look {
    const Levels& now;  // in the background's light
    const GreyImage& mask;
    const GreyImage& disturbed;  // the mask with its shadows
    float noise;
    int cell_px;
    double elapsed_s;  // since the last
  };

  // Ghosts go into the background.
  void watch(const Look& look, Levels& background);

  // Whether so much of the frame has changed for good that the camera must have been moved.
  bool is_another_view() const { return is_another_view_; }

  // The cells in or by anything that reaches in from the frame's edge, or that is joined to it by a shadow.
  GreyView near_arms() const { return near_arms_.view(); }

  // The oldest first.
  std::vector<std::vector<Point>> outlines() const;

 private:
  struct Thing {
    std::vector<Point> outline;
    CellRegion cells;
    CellRegion core;  // without the rim, which noise and shadows nibble at
    double missed_s = 0;
  };

  bool is_still(const CellRegion& region, const std::vector<int>& rim) const;
  void find_arms(const Look& look);
  void drop_those_gone(const Look& look);
  void add_new(const Look& look, GreyImage unclaimed, Levels& background);

  Stillness stillness_;
  GreyImage near_arms_;
  std::vector<Thing> things_;
  bool is_another_view_ = false;
};

}  // namespace feltwork::vision
