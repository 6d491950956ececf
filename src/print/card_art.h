// What is on a card besides ranks and suits. All is drawn around the origin.
#pragma once

#include "print/artwork.h"

namespace feltwork::print {

// In both of its corners.
void draw_card_markers(cairo_t* canvas, int id);

// A frame round the band between the markers.
void draw_panel(cairo_t* canvas);

// A game's own faces: its picture, cut round the markers, or else what the card does.
void draw_illustrated_face(cairo_t* canvas, const std::string& name, const Artwork& art);
void draw_lettered_face(cairo_t* canvas, const std::string& name, const std::string& help);

// The same either way up, with a white border that forgives a printer whose two sides do not quite meet.
void draw_house_back(cairo_t* canvas);

}  // namespace feltwork::print
