// The faces of ordinary playing cards.
#pragma once

#include <cairo.h>

#include "cards/card.h"

namespace feltwork::print {

// Around the origin, leaving the markers' corners white.
void draw_french_face(cairo_t* canvas, cards::Card card);

}  // namespace feltwork::print
