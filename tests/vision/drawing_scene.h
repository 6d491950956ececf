// Photographs a drawing that lies on a table. Shared with the benchmark.
#pragma once

#include "tests/vision/drawing_motifs.h"
#include "vision/colour.h"

namespace feltwork::scenes {

struct DrawingPhoto {
  vision::ColourImage image;
  vision::Homography to_frame;  // from the page's millimetres
  bool shows_whole_page = false;
};

// Chance picks the table and what lies on it, plain, ruled or squared paper, the camera's slant, turn and
// distance, the lamp's colour, a shadow across the page, blur and noise. Colour is blurred more than light.
DrawingPhoto photograph(const Doodle& doodle, Generator& generator, int width = 640, int height = 480);

// On pure white and from straight above, as on a screen.
vision::ColourImage scan(const Doodle& doodle, int width);

// Things of all colours and sizes, and no page.
vision::ColourImage patchwork(int width, int height, Generator& generator);

// The bytes of a PPM file.
std::string as_ppm(const vision::ColourImage& image);

}  // namespace feltwork::scenes
