// An upright glass through which an arena is seen, and the lines along which its viewers aim.
#pragma once

#include "arena/controls.h"
#include "arena/space.h"
#include "world/tree.h"

namespace feltwork::arena {

// In shares of a pane's distance: sideways, up or down, and nearer or further.
constexpr Point3 most_lean{0.5, 0.35, 0.3};

struct Sightline {
  Point3 eye;
  Point3 mark;  // in the plane of the glass
};

// It faces -y.
struct Pane {
  Point3 middle;
  double width = 0;
  double distance = 0;

  // Nobody leans further than `most_lean`, whatever they ask.
  Sightline sightline(const Controls& controls) const;

  // The controls with their aim on a place that lies beyond the eye.
  Controls aimed_at(const Point3& place, Controls leaning) const;
};

std::optional<Pane> pane_in(const world::Tree& game);

}  // namespace feltwork::arena
