// Pictures whose cells are either `masked` or 0, and their connected regions.
#pragma once

#include "vision/geometry/point.h"
#include "vision/image.h"

namespace feltwork::vision {

constexpr std::uint8_t masked = 255;

// Cells of one row, from `begin` up to but not including `end`.
struct CellRun {
  int y;
  int begin;
  int end;
};

struct CellRegion {
  std::vector<CellRun> runs;  // in reading order
  int area = 0;
  bool touches_edge = false;
};

// Where two cells must touch to be in one region.
enum class Touch : std::uint8_t { sides, corners };

// The regions of the cells that have this value.
std::vector<CellRegion> regions_of(const GreyImage& mask, std::uint8_t value = masked,
                                   Touch touch = Touch::sides);

// The outer edges of its cells.
Box box_of(const CellRegion& region);

// Gives it this size, and no cell.
void clear(GreyImage& mask, int width, int height);

void paint(GreyImage& mask, const CellRegion& region, std::uint8_t value = masked);

std::int64_t sum_over(const GreyImage& picture, const CellRegion& region);

// How many of the region's cells the mask has.
int count_masked(const GreyImage& mask, const CellRegion& region);

// Sets each cell from itself and the other picture's, in a loop that compilers vectorise.
template <class Join>
void combine(GreyImage& picture, const GreyImage& other, Join join) {
  std::transform(picture.pixels.begin(), picture.pixels.end(), other.pixels.begin(), picture.pixels.begin(),
                 join);
}

// By so many cells each way. Beyond the frame its rim continues. In a grey picture it is the light parts
// that grow or shrink.
void grow(GreyImage& mask, int cells);
void shrink(GreyImage& mask, int cells);

// Drops specks and threads, and fills cracks and small holes.
void clean(GreyImage& mask);

}  // namespace feltwork::vision
