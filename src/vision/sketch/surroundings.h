// Guesses the paper under a cell from the nearest bare cell in each of four directions.
#pragma once

#include "vision/masks.h"
#include "vision/sketch/cells.h"

namespace feltwork::vision::sketch {

class Surroundings {
 public:
  struct Guess {
    Colour likeliest;
    Colour darkest;  // of those cells, in each colour
  };

  // Borrows the cells and the mask. `white` stands in where no direction has a bare cell.
  Surroundings(const Cells& cells, const GreyImage& is_bare, const Colour& white);

  // The run must reach from one bare cell to the next, where its row has them.
  Guess under(const CellRun& run, int x) const;

 private:
  const Cells& cells_;
  GreyView is_bare_;
  Colour white_;
  GreyImage above_;  // how many rows away the nearest is
  GreyImage below_;
};

}  // namespace feltwork::vision::sketch
