// How the bare page would look, with its shadows and its lamp's colour.
#pragma once

#include "vision/sketch/page.h"

namespace feltwork::vision::sketch {

struct Paper {
  Cells bare;
  GreyImage doubt;         // how much ink each cell may seem to have, of 255, through errors in `bare`
  Colour white{};          // of the paper where it is well lit
  double plain_share = 0;  // of the page, that is neither a patch of colour nor a sharp edge
};

// Takes `paper.bare` with its strokes painted out, paints out the coloured-in shapes too, and fills in the
// rest.
void uncover_paper(const Page& page, Paper& paper);

}  // namespace feltwork::vision::sketch
