// How the light on the whole table differs from that in which its background was learnt.
#pragma once

#include "vision/foreground/levels.h"
#include "vision/geometry/point.h"

namespace feltwork::vision {

struct Lighting {
  double gain = 1;  // in the middle of the frame
  Point slope;      // what the gain rises by, across the frame's whole width and height
  float noise = 1;  // of one cell, in the background's grey levels
};

// Goes by the cells that `hidden` leaves, of which nearly half may show something else.
Lighting lighting_of(const Levels& now, const Levels& background, const GreyImage& hidden);

// Makes the frame look as it would in the background's light.
void undo_lighting(const Lighting& lighting, const Levels& background, Levels& now);

}  // namespace feltwork::vision
