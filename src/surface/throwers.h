// Tells who threw a card by the way that it came and the side on which it lies. People sit as they like round
// the camera's table, so each seat's side is learnt from its cards.
#pragma once

#include <map>

#include "surface/surface.h"
#include "world/seats.h"

namespace feltwork::surface {

// Points from the middle of the playing area towards whoever put the thing there. Longer is surer.
vision::Point bearing_of(const Thing& thing, const Surface& surface, vision::Point middle);

class Throwers {
 public:
  void learn(vision::Point bearing, world::Seat seat);

  // Above 0 if a card's bearing and angle speak for this seat, and below 0 if against it. A seat that has not
  // played yet is taken to sit where the others suggest.
  double likeness(vision::Point bearing, double radians, world::Seat seat, int seats) const;

  // Whether it was seen to come a good way from the side of another seat that has played.
  bool is_anothers(const Thing& thing, world::Seat seat) const;

 private:
  std::map<world::Seat, vision::Point> sums_;  // of the bearings, the older ones fading
};

}  // namespace feltwork::surface
