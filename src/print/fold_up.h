// The page on which a fold-up box or ramp is printed.
#pragma once

#include "arena/props.h"
#include "print/canvas.h"

namespace feltwork::print {

// Around the origin, within what A4 and Letter both leave room for.
void draw_fold_up(cairo_t* canvas, const arena::FoldedProp& prop);

// A standard marker around the origin.
void draw_prop_marker(cairo_t* canvas, int id);

}  // namespace feltwork::print
