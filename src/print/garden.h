// A thousand flowers on green, no two alike, as in an old tapestry.
#pragma once

#include "print/canvas.h"

namespace feltwork::print {

// Fills a rectangle round the origin. With a `bed_mm`, only a border of that width is planted.
void draw_garden(cairo_t* canvas, vision::Point size_mm, double bed_mm = 0);

}  // namespace feltwork::print
