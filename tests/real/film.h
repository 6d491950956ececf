// Films a real deal: our printed deck, rasterised from its PDF, on the printed mat, under a tilted camera.
#pragma once

#include <map>
#include <ostream>

#include "tests/real/staging.h"

namespace feltwork::tests {

// By face. Needs pdftoppm.
const std::map<std::string, vision::GreyImage>& printed_cards();

class Film {
 public:
  // The seed chooses the camera's place and the light.
  Film(RealDeal deal, unsigned seed, int width = 960, int height = 540);

  int frames() const { return static_cast<int>(deal_.seconds * scenes::frames_per_second); }
  vision::GreyImage frame(int number);

  // From the table's millimetres to the picture.
  const vision::Homography& to_picture() const { return to_picture_; }

  void write_y4m(std::ostream& video);

 private:
  void paint_card(vision::GreyImage& image, const Appearance& card, double time_s) const;
  void light(vision::GreyImage& image, double time_s);

  RealDeal deal_;
  scenes::Generator generator_;
  vision::Homography to_picture_;
  vision::GreyImage bare_;
  vision::GreyImage with_resting_;
  Layers::Resting resting_;
  vision::GreyImage grain_;
};

}  // namespace feltwork::tests
