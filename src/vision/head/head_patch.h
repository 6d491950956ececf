// A small picture of a face, which finds that face again in later frames to a fraction of a pixel.
#pragma once

#include "vision/head/cutting.h"

namespace feltwork::vision {

class HeadPatch {
 public:
  struct Match {
    HeadBox box;
    double likeness = 0;  // the correlation, up to 1
  };

  // It is `side_px` square, a multiple of 16, and covers `span` times the head's box.
  HeadPatch(int side_px, double span);

  void take(const HeadCutter& cutter, const HeadBox& head);

  // Shifts, turns and scales a guess that is off by up to about two of its own pixels. The light may have
  // changed in strength and offset, and from side to side.
  Match align(const HeadCutter& cutter, const HeadBox& guess);

 private:
  // A later cut is taken to be a sum of these pictures: the patch, changes of light, and small movements.
  enum Term { itself, level, slope_x, slope_y, shift_x, shift_y, growth, turn, terms };

  using Picture = std::vector<float>;

  void make_terms();
  void make_gauges();
  double likeness_to_cut() const;

  int side_px_;
  double span_;
  int level_ = 0;
  Picture weights_;  // which fall to 0 at the rim, and add up to 1
  Picture cut_;
  std::array<Picture, terms> terms_;
  std::array<Picture, terms> gauges_;  // the product of one with a cut is that term's share in it
};

}  // namespace feltwork::vision
