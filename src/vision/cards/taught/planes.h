// A frame in the forms that the search for taught cards reads.
#pragma once

#include "vision/cards/colour_pyramid.h"
#include "vision/targets/pyramid.h"

namespace feltwork::vision::taught {

struct Planes {
  // Borrows the frame. False if it is too small or too large. Memory is kept from one call to the next.
  bool assign(ColourView frame);

  Box box() const { return pixel_box(colours[0].width, colours[0].height); }

  // How light the paper is within two pixels of `level` from a point of the frame.
  int paper_near(Point point) const;

  ColourPyramid colours;
  int level = 0;        // at which outlines are sought
  GreyImage whiteness;  // at that level: the least of the three colours, which is low on wood, cloth and ink
  GreyImage lightest;   // the same, with thin ink closed over
  int whitest = 0;
};

}  // namespace feltwork::vision::taught
