#include "vision/foreground/ghosts.h"

#include <algorithm>
#include <cmath>

namespace feltwork::vision {
namespace {

constexpr int reach_cells = 2;  // either side of the rim, which may be a little off the true edge
constexpr int shadow_cells = 12;

// How much stronger the edges must be in one picture than in the other.
constexpr double clear_ratio = 1.15;
constexpr double clear_levels = 6;

double edges_along(const std::vector<int>& rim, const Levels& levels) {
  const int down = reach_cells * levels.width;
  double sum = 0;
  for (const int offset : rim) {
    const float* cell = &levels.cells[offset];
    sum += std::max(std::abs(cell[reach_cells] - cell[-reach_cells]), std::abs(cell[down] - cell[-down]));
  }
  return sum / std::max<std::size_t>(rim.size(), 1);
}

}  // namespace

std::vector<int> rim_of(const CellRegion& region, const GreyImage& mask) {
  std::vector<int> rim;
  for (const auto [y, begin, end] : region.runs) {
    if (y < reach_cells || y >= mask.height - reach_cells) {
      continue;
    }
    for (int x = std::max(begin, reach_cells); x < std::min(end, mask.width - reach_cells); ++x) {
      const std::uint8_t* cell = mask.view().row(y) + x;
      if ((cell[-1] & cell[1] & cell[-mask.width] & cell[mask.width]) == 0) {
        rim.push_back(y * mask.width + x);
      }
    }
  }
  return rim;
}

Rim judge_rim(const std::vector<int>& rim, const Levels& now, const Levels& background) {
  const double seen = edges_along(rim, now);
  const double known = edges_along(rim, background);
  if (seen > std::max(clear_ratio * known, known + clear_levels)) {
    return Rim::thing;
  }
  return known > clear_ratio * seen + clear_levels ? Rim::ghost : Rim::unclear;
}

void absorb(const CellRegion& region, const GreyImage& mask, const Levels& now, Levels& background) {
  GreyImage near{mask.width, mask.height, std::vector<std::uint8_t>(mask.pixels.size())};
  paint(near, region);
  grow(near, shadow_cells);
  for (std::size_t cell = 0; cell < near.pixels.size(); ++cell) {
    if (near.pixels[cell] > mask.pixels[cell]) {
      background.cells[cell] = now.cells[cell];
    }
  }
  for (const auto [y, begin, end] : region.runs) {
    std::copy(now.row(y) + begin, now.row(y) + end, background.row(y) + begin);
  }
}

}  // namespace feltwork::vision
