// The signs of the four suits.
#pragma once

#include "cards/card.h"
#include "print/canvas.h"

namespace feltwork::print {

Colour colour_of(cards::Suit suit);

// Centred on a point.
void draw_pip(cairo_t* canvas, cards::Suit suit, vision::Point middle, double height_mm);

}  // namespace feltwork::print
