// Painted faces in a room, as a front camera sees them.
#pragma once

#include <random>

#include "vision/colour.h"
#include "vision/head/head_box.h"

namespace feltwork::scenes {

using Tint = std::array<double, 3>;

constexpr Tint fair_skin{226, 178, 150};
constexpr Tint brown_skin{160, 108, 76};
constexpr Tint dark_skin{74, 48, 38};

struct Sitter {
  vision::HeadBox box;
  Tint skin = brown_skin;
  bool has_glasses = false;
};

vision::HeadBox head_at(double x, double y, double size, double degrees = 0);

class FaceCamera {
 public:
  FaceCamera(int width, int height);

  // Later sitters are in front. The frame holds until the next.
  vision::ColourView film(const std::vector<Sitter>& sitters);

  double light = 1;
  double noise_levels = 3;

 private:
  vision::ColourImage room_;
  vision::ColourImage frame_;
  std::minstd_rand generator_{1};
};

}  // namespace feltwork::scenes
