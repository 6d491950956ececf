// A deal of Sueca as four people would play it on a real table: where each card and hand is at each moment.
#pragma once

#include <string>
#include <vector>

#include "vision/geometry/point.h"
#include "world/seats.h"

namespace feltwork::tests {

struct Spot {
  vision::Point place;  // in the table's millimetres
  double radians = 0;   // clockwise
};

// From one spot to another, slowing down. The card is there from its first slide until `gone_at`.
struct Slide {
  double from_s = 0;
  double to_s = 0;
  Spot from;
  Spot to;
};

struct Appearance {
  std::string face;
  std::vector<Slide> slides;
  double gone_at_s = 0;
  bool is_held = false;  // a hand goes with its first slide

  bool is_there(double time_s) const { return time_s >= slides.front().from_s && time_s < gone_at_s; }
  Spot spot(double time_s) const;
};

struct Throw {
  world::Seat seat = 0;
  std::string face;
  double at_rest_s = 0;
  vision::Point place;
};

struct RealDeal {
  std::string trump;  // the card that the dealer shows
  std::vector<Throw> plays;
  std::vector<Appearance> cards;  // from the bottom up
  std::vector<Slide> arms;        // that reach over the table
  double seconds = 0;
};

// Bots choose the cards. Among the plays are ones thrown on top of another, ones thrown almost together, and
// leads made before the last trick is cleared; between them cards are flashed, carried across and pushed
// about.
RealDeal real_deal(unsigned seed, int tricks = 10);

}  // namespace feltwork::tests
