// The mat that AR stands the game on, for printing or for showing on a screen. Safe to call from any thread.
#pragma once

#include <string>

#include "print/paper.h"

namespace feltwork::print {

// One landscape page, with a margin that any home printer leaves room for.
std::string mat_pdf(Paper paper);

// The mat alone, with its text as outlines.
std::string mat_svg();

}  // namespace feltwork::print
