// Virtual buttons: parts of a target that are pressed by covering them with a finger.
#pragma once

#include "vision/targets/picture.h"

namespace feltwork::vision {

// Watches spots the size of a fingertip, on the button and in a ring around it. A spot is covered when the
// picture's detail is gone from it, which shadow and light do not bring about. A finger covers the button and
// little of the ring; a hand, a sleeve or a card covers much of the ring too.
class Button {
 public:
  // `box` and `fingertip_px` are in the picture's pixels.
  Button(const Box& box, double fingertip_px);

  // On plain paper a finger cannot be told from its shadow.
  bool can_work_on(const Picture& picture) const;

  void watch(const Picture& picture, const Pyramid& frame, const Homography& to_frame, double time_s);

  // For a frame that does not show the target.
  void lose_sight(double time_s) { settle(false, time_s); }

  bool held() const { return held_; }
  bool changing() const { return changed_s_.has_value(); }

 private:
  struct Spot {
    Point place;
    double usually_kept = 0;  // of the picture's detail there; 0 until it has been seen bare
  };

  struct Count {
    int judged = 0;
    int covered = 0;
  };

  Count count(std::vector<Spot>& spots, const Picture& picture, const Pyramid& frame,
              const Homography& to_frame) const;
  void settle(bool pressed, double time_s);

  double fingertip_px_;
  std::vector<Spot> face_;
  std::vector<Spot> ring_;
  bool held_ = false;
  std::optional<double> changed_s_;  // since when it has looked otherwise
};

}  // namespace feltwork::vision
