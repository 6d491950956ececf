// The bot of a page. It knows the way round what is fixed, and has only the tilt that a person has.
#pragma once

#include "arena/page/flatland.h"
#include "rules/generator.h"

namespace feltwork::arena::page {

class Tilter {
 public:
  Tilter(const Flatland& land, Point size_mm, std::size_t ball, Point goal, std::string_view seed);

  Point tilt(const Flatland& land, Tick tick);

 private:
  int cell_of(Point place) const;
  Point place_of(int cell) const;
  std::vector<int> neighbours_of(int cell) const;
  Point steer(Point place, Point velocity);

  Point size_;
  int columns_;
  int rows_;
  std::size_t ball_;
  rules::Generator whim_;
  double pace_;
  std::vector<int> onward_;  // for each cell, the next on the way to the goal
  Point tilt_;
  Tick next_look_ = 0;
  Point stuck_at_;
  Tick stuck_since_ = 0;
};

}  // namespace feltwork::arena::page
