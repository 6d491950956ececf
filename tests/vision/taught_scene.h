// Renders playing cards on a table in colour, for taught decks. Shared with the benchmark.
#pragma once

#include <functional>

#include "tests/vision/scene.h"
#include "vision/cards/taught_deck.h"

namespace feltwork::scenes {

using Art = std::array<vision::GreyImage, 3>;  // red, green and blue, from edge to edge

// A face of an invented deck that has coins, cups, leaves and bars for suits, and no indices.
Art invented_card(int face);
Art invented_back();

struct Filming {
  int width = 480;
  int height = 360;
  double card_px = 80;  // wide, in the middle of the frame
  double tilt_radians = 0;
};

// Chance picks its cloth or wood, the side that it is seen from, the lamp's colour, shadows, blur and noise.
class CardTable {
 public:
  CardTable(const Filming& filming, unsigned seed);

  // `place` is in widths of a card from the middle. Returns the corners in the frame.
  vision::Quad lay(const Art& art, vision::Point place, double radians);

  // The next of `count` cards that are thrown to the middle from the seats in turn.
  vision::Quad play(const Art& art, int count);

  void lay_finger(vision::Point tip_px, vision::Point towards_px, double width_px);

  // Each has its own noise.
  vision::ColourImage photo();

  Generator generator;

 private:
  void shade(const vision::Box& box,
             const std::function<void(vision::Point, std::array<double, 3>&)>& change);

  vision::Homography to_frame_;
  Art surface_;
  std::array<double, 3> lamp_{};
  vision::Point light_slope_;  // a pixel
  vision::Point shadow_;       // that a card casts, in widths
  double blur_px_;
  double noise_;
  double seat_radians_;
};

// Shows the card alone, as a player who teaches it would.
vision::ColourImage shown_alone(const Art& art, unsigned seed);

}  // namespace feltwork::scenes
