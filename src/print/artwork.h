// A picture for a whole card or another box, ready to be drawn any number of times. A PDF holds it once.
#pragma once

#include <cairo.h>

#include <memory>
#include <string>

#include "print/paper.h"

namespace feltwork::print {

constexpr Size card_size{63, 88};

class Artwork {
 public:
  // An SVG, which stays sharp, or a PNG or JPEG. An SVG can load no file and no address. Throws a
  // std::invalid_argument with the name and the cause if the picture cannot be drawn.
  Artwork(const std::string& name, std::string_view bytes, Size size = card_size);

  // Covers a box around the origin.
  void draw(cairo_t* canvas, Size box = card_size) const;

 private:
  int width_px_;
  int height_px_;
  std::shared_ptr<cairo_surface_t> surface_;
};

}  // namespace feltwork::print
