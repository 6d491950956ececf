// The places of a picture where a patch can best be aligned: those with detail in both directions.
#pragma once

#include <optional>

#include "vision/geometry/point.h"
#include "vision/image.h"

namespace feltwork::vision {

// Keeps the best place of each square cell, for cells of 4 pixels, of 8, of 16, and so on.
class Anchors {
 public:
  Anchors() = default;
  Anchors(GreyView image, const Box& ignored);

  // The best of the largest cell that holds the point and is no wider than `cell_px`, unless it is plain.
  std::optional<Point> near(Point p, double cell_px) const;

  // The share of the picture that is near one.
  double cover() const { return cover_; }

 private:
  struct Anchor {
    float strength = 0;
    std::uint16_t column = 0;  // of the smallest cells
    std::uint16_t row = 0;
  };

  struct Tier {
    int columns = 0;
    int rows = 0;
    std::vector<Anchor> cells;
  };

  static Tier merged(const Tier& finer);

  std::vector<Tier> tiers_;
  double cover_ = 0;
};

}  // namespace feltwork::vision
