// The mats that AR stands the game on, for printing or for showing on a screen. Safe to call from any thread.
#pragma once

#include <map>
#include <string>

#include "print/paper.h"

namespace feltwork::print {

// One is a ring of markers, and the others are tracked as pictures. All have one size.
enum class MatDesign { markers, garden, harbour };

const std::map<std::string, MatDesign>& mat_designs();

// One landscape page, with a margin that any home printer leaves room for.
std::string mat_pdf(Paper paper, MatDesign design = MatDesign::markers);

// The mat alone. An SVG has its text as outlines, and a PNG is 1,024 pixels wide.
std::string mat_svg(MatDesign design = MatDesign::markers);
std::string mat_png(MatDesign design);

// For a screen of 1,920 by 1,080 pixels: a border 120 wide, which is tracked while the game plays inside it.
std::string screen_border_png();

}  // namespace feltwork::print
