// Turns the markers of successive frames into TUIO objects, with lasting sessions and velocities.
#pragma once

#include <span>

#include "devices/tuio/encoder.h"
#include "vision/markers/detector.h"

namespace feltwork::devices {

// An object outlasts a blurred frame or a passing finger for this long, where it was last seen.
constexpr double tuio_patience_s = 0.25;

class TuioTracker {
 public:
  // Sorted by session. Copies of one marker are told apart by where each was last.
  std::vector<MovingObject> follow(std::span<const vision::Marker> markers, int width_px, int height_px,
                                   double time_s);

  // Ends every session, as at a cut to another picture.
  void clear() { tracks_.clear(); }

 private:
  struct Track {
    MovingObject object;
    double seen_s = 0;
  };

  std::vector<Track> tracks_;
  std::int32_t next_session_ = 0;
};

}  // namespace feltwork::devices
