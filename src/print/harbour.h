// A town of painted houses that climbs from its harbour.
#pragma once

#include "print/canvas.h"

namespace feltwork::print {

// Fills a rectangle round the origin, and spills over its edges.
void draw_harbour(cairo_t* canvas, vision::Point size_mm);

}  // namespace feltwork::print
