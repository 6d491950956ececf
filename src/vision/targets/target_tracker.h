// Follows pictures through a video.
#pragma once

#include "vision/geometry/plane_tracker.h"
#include "vision/targets/buttons.h"
#include "vision/targets/finder.h"
#include "vision/targets/trail.h"

namespace feltwork::vision {

// The numbers are those of the WebAssembly interface.
enum class Sight { lost, seen, bridged };

// While a target is lost, the camera, the pose and the map keep their last values.
struct TargetView {
  Sight sight = Sight::lost;  // a bridged pose rests on the gyroscope alone
  Camera camera;
  Pose pose;            // filtered
  Homography to_frame;  // from the picture's pixels, by this frame alone
  int patches = 0;      // those that the pose rests on
  double error_px = 0;  // theirs
  double seen_share = 0;
  bool still = false;         // nothing moved since the last frame, and no button is about to change
  std::uint32_t buttons = 0;  // a bit for each that is held
};

// Use one for each camera.
class TargetTracker {
 public:
  static constexpr int max_targets = 8;
  static constexpr int max_buttons = 16;

  // Returns the target's number, or none if there are too many.
  std::optional<int> add(Target target);

  // `box_mm` is in the target's plane. Returns the button's number, or none if there are too many, or if the
  // picture has too little detail there.
  std::optional<int> add_button(int target, const Box& box_mm);

  int size() const { return static_cast<int>(followed_.size()); }
  const Target& target(int number) const { return followed_[number].target; }
  const TargetView& view(int number) const { return followed_[number].view; }

  // Frames may come at any rate, change size and be turned. Their times need only increase. `turn` is the
  // camera's own rotation since the last frame, as `after_turn` takes it.
  void track(GreyView frame, double time_s, const std::optional<Point3>& turn = std::nullopt);

  // Forgets the targets.
  void clear();

  // Forgets the poses and the focal length, as a change of camera requires.
  void reset();

 private:
  struct Followed {
    Target target;
    std::vector<Button> buttons;
    Trail trail;
    TargetView view;
    double seen_s = -INFINITY;
  };

  bool is_worth_searching(bool any_seen);
  bool take(int number, const Alignment& alignment, const Moment& now);
  static void bridge(Followed& followed, const Moment& now);
  void watch_buttons(Followed& followed, double time_s) const;

  std::vector<Followed> followed_;
  TargetFinder finder_;
  PlaneTracker plane_;
  PaddedImage last_searched_;  // the coarsest level of that frame
  int frames_unsearched_ = 0;
};

}  // namespace feltwork::vision
