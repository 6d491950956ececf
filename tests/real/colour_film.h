// Films a real deal with an ordinary deck, in colour: on wood or cloth, under a tilted camera with a soft
// lens, in uneven and tinted light, with grain and the blur of motion.
#pragma once

#include <ostream>

#include "tests/real/deck_art.h"
#include "tests/real/staging.h"

namespace feltwork::tests {

struct Shoot {
  int width = 1280;
  int height = 720;
  int frames_per_second = 15;
  bool has_mat = false;
};

class ColourFilm {
 public:
  // The seed chooses the camera's place, the lens, the table and the light.
  ColourFilm(RealDeal deal, DeckArt& deck, unsigned seed, Shoot shoot);

  int frames() const { return static_cast<int>(deal_.seconds * shoot_.frames_per_second); }

  // It lasts until the next.
  const vision::ColourImage& frame(int number);

  // From the table's millimetres to the picture.
  const vision::Homography& to_picture() const { return tripod_.to_picture; }

  void write_y4m(std::ostream& video);

 private:
  const vision::ColourImage& through_the_lens(const std::string& face);
  void paint_card(vision::ColourImage& image, const Appearance& card, double time_s);
  void light(double time_s);

  RealDeal deal_;
  DeckArt& deck_;
  Shoot shoot_;
  scenes::Generator generator_;
  Tripod tripod_;
  double lens_sigma_mm_;
  std::map<std::string, vision::ColourImage> faces_;
  vision::ColourImage bare_;
  vision::ColourImage with_resting_;
  Layers::Resting resting_;
  vision::ColourImage light_;  // for each pixel and colour
  vision::GreyImage grain_;
  vision::ColourImage image_;
};

}  // namespace feltwork::tests
