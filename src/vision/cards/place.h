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

// Sorts things that have a `place` and `odds`, the best first, and drops each that lies within `heights` of a
// better one of about its size.
template <class Thing>
void keep_best(std::vector<Thing>& things, double heights) {
  constexpr double alike_within = 1.8;
  std::ranges::sort(things, std::greater{}, &Thing::odds);
  std::vector<Thing> kept;
  for (const Thing& thing : things) {
    const double height = thing.place.height();
    const auto is_same = [&](const Thing& better) {
      const Point apart = better.place.middle - thing.place.middle;
      return dot(apart, apart) < heights * heights * height * height &&
             better.place.height() < alike_within * height && height < alike_within * better.place.height();
    };
    if (std::ranges::none_of(kept, is_same)) {
      kept.push_back(thing);
    }
  }
  things = std::move(kept);
}

struct Candidate {
  Place place;
  float odds = 0;  // the log of them
};

}  // namespace feltwork::vision
