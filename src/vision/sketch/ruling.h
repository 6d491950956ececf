// What the paper itself shows: ruled lines, squares, grain and the camera's noise.
#pragma once

#include "vision/sketch/ink.h"

namespace feltwork::vision::sketch {

// For each cell, the strength up to which a pixel is paper.
GreyImage ink_floors(const Page& page, const Paper& paper, const GreyImage& strength);

}  // namespace feltwork::vision::sketch
