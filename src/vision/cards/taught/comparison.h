// Compares what was seen with taught pictures, forgiving contrast, focus and a small misplacement.
#pragma once

#include "vision/cards/taught/cover.h"

namespace feltwork::vision::taught {

struct Likeness {
  int look = 0;
  float misfit = 1;        // the share of the taught picture's variance that is left unexplained
  float energy = 0;        // that variance, over all cells and not only those that show
  float gain = 1;          // the taught picture's contrast over that of the seen one
  float distinctness = 1;  // 0 if it differs from the best likeness only where the card is hidden
  Homography step;         // from the taught picture's cells to the seen cells that match them
};

// Asks that one side of the card pass through a place among the seen cells.
struct Pin {
  Point place;
  int side = 0;
  double weight = 0;  // against the squared slopes of ink
};

// For each cell of the coarse detail, how far the mean ink differs.
using Differences = std::array<float, cells_at(Detail::coarse)>;

// A linear regression of each taught picture on the seen one, its blur, and its eight ways to move. So every
// candidate is judged at its own best alignment, and what decides between two is where they differ.
class Comparison {
 public:
  Comparison(Ink seen, Showing showing, std::span<const Pin> pins = {});

  Likeness with(const Ink& taught) const;

  // Over the whole card, also where it does not show.
  Differences differences(const Ink& taught, float gain) const;

  const Showing& showing() const { return showing_; }

 private:
  static constexpr int moves = 8;
  static constexpr int terms = 2 + moves;
  using Terms = std::array<float, terms>;

  void fill_terms();
  void multiply_terms();
  void add_pin(const Pin& pin);
  void factorise();

  Ink seen_;
  Showing showing_;
  float count_;                          // of the cells that show
  std::vector<float> colour_;            // seen redness and yellowness, less their means
  std::vector<float> terms_;             // a row of cells for each; the first is seen darkness less its mean
  Terms sums_{};                         // of each term's cells
  std::array<Terms, terms> cholesky_{};  // the lower factor of the terms' products
};

}  // namespace feltwork::vision::taught
