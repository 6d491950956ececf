// Finds the code nearest to the cells that were read, however the marker is turned or mirrored.
#pragma once

#include <optional>
#include <vector>

#include "vision/markers/family.h"

namespace feltwork::vision {

struct CodeMatch {
  int id = 0;
  int turns = 0;  // quarter turns, clockwise, from upright; a mirrored marker was transposed before that
  int wrong_cells = 0;
};

class Codebook {
 public:
  Codebook(const Family& family, bool mirrored);

  std::optional<CodeMatch> nearest(Code read) const;

  // Few enough that random cells hardly ever pass for a marker: none in the 4x4 and 5x5 families.
  int max_wrong_cells() const { return max_wrong_cells_; }

 private:
  // A code is cut into one more piece than it may have wrong cells, so some piece is read right. Each code
  // is listed under each of its pieces.
  std::size_t bucket(Code code, int piece) const;

  int max_wrong_cells_;
  int piece_bits_;
  std::vector<Code> codes_;  // four turns for each id
  std::vector<std::uint16_t> bucket_starts_;
  std::vector<std::uint16_t> listed_;
};

}  // namespace feltwork::vision
