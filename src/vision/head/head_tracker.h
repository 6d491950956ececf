// Follows one viewer's head through a video: it detects now and then, and aligns a patch between.
#pragma once

#include "vision/head/head_detector.h"
#include "vision/head/head_patch.h"

namespace feltwork::vision {

class HeadTracker {
 public:
  explicit HeadTracker(HeadDetector detector = {}) : detector_(std::move(detector)) {}

  // The box from the brows to the chin, or nothing while no face is seen. The first frame is searched in
  // every way, and gives its largest face. A frame of another size, or an earlier time, begins again.
  std::optional<HeadBox> track(ColourView frame, double time_s);

  void reset();

  // How many times the last frame ran the network.
  int detections() const { return detections_; }

 private:
  struct Track {
    HeadBox patch;   // where the patches lie now
    HeadBox own;     // the head, in the sides of that box
    HeadBox owed;    // where the detector last put it, likewise
    Point velocity;  // a second
    double taken_size = 0;
    std::optional<double> first_likeness;  // since they were taken
    double doubt = 0;
    double checked_s = 0;
    double confirmed_s = 0;
    bool is_astray = false;  // it owes too much to wait for a movement
    HeadBox shown;
    HeadBox shown_velocity{{}, {}};

    HeadBox head() const { return patch.outward(own); }
    bool is_unconfirmed() const { return confirmed_s < checked_s; }
  };

  struct Loss {
    HeadBox head;
    double time_s = 0;
    double looked_s = 0;
  };

  bool look_back(ColourView frame);
  bool follow(ColourView frame, double elapsed_s);
  bool check(ColourView frame);
  void repay(double moved, double elapsed_s);
  void steady(double elapsed_s);
  void take_patches(ColourView frame);
  std::optional<HeadBox> search(ColourView frame);
  std::optional<HeadBox> sweep(ColourView frame, int number);
  std::optional<HeadBox> confirm(ColourView frame, const HeadBox& expected, bool known);
  bool is_loyal() const;

  HeadDetector detector_;
  HeadCutter cutter_;
  HeadPatch coarse_{16, 1.2};
  HeadPatch fine_{32, 1.0};
  std::optional<Track> track_;
  std::optional<HeadBox> last_;  // where the viewer was last seen, with no check against it
  std::optional<Loss> loss_;     // of the last few seconds, the first
  std::array<int, 2> frame_size_{};
  double time_s_ = 0;
  double seen_s_ = 0;
  double searched_s_ = 0;
  unsigned searches_ = 0;
  int detections_ = 0;
};

}  // namespace feltwork::vision
