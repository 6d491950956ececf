// Where a card's index is, or may be: its rank, with its suit below.
#pragma once

#include <vector>

#include "vision/geometry/homography.h"

namespace feltwork::vision {

struct Place {
  Point middle;
  Point up;  // from the foot of the suit to the top of the rank

  double height() const { return length(up); }

  // Takes steps to its right and down, in its own heights, to steps in the frame.
  Stretch axes() const { return turn_towards({-up.y, up.x}); }

  // Moved by such a step, turned clockwise, and grown.
  Place corrected(Point shift, double radians, double log_scale) const {
    const Stretch turn = turn_towards({std::cos(radians), std::sin(radians)});
    return {middle + axes()(shift), std::exp(log_scale) * turn(up)};
  }
};

struct Candidate {
  Place place;
  float odds = 0;  // the log of them
};

// Sorts them, the best first, and drops each that lies within `heights` of a better one of about its size.
void keep_best(std::vector<Candidate>& candidates, double heights);

// Whether they share their ink, so that only one can be an index.
bool overlap(const Place& one, const Place& other);

}  // namespace feltwork::vision
