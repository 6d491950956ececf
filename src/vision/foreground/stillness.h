// How long each cell has looked the same.
#pragma once

#include "vision/foreground/levels.h"
#include "vision/masks.h"

namespace feltwork::vision {

class Stillness {
 public:
  // Both pictures are in the same light. `noise` is in their grey levels.
  void watch(const Levels& now, const Levels& background, float noise, double elapsed_s);

  // Whether nearly all of these cells have been still for a second.
  bool holds(const CellRegion& region) const;
  bool holds(const std::vector<int>& offsets) const;

 private:
  Levels held_;  // each cell as it was when it last changed
  Levels still_s_;
};

}  // namespace feltwork::vision
