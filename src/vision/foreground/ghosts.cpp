#include "vision/foreground/ghosts.h"

#include <algorithm>
#include <cmath>

namespace feltwork::vision {
namespace {

constexpr int reach_cells = 2;  // either side of the rim, which may be a little off the true edge
constexpr int shadow_cells = 12;

// A cell of the rim votes when its edge is this much stronger in one picture than in the other.
constexpr float clear_ratio = 1.5F;
constexpr float clear_levels = 8;

constexpr double quorum = 0.2;        // of the rim
constexpr double ghost_majority = 2;  // a thing that hides print ends some of the background's edges too

float edge_at(const Levels& levels, int offset) {
  const int down = reach_cells * levels.width;
  const float* cell = &levels.cells[offset];
  return std::max(std::abs(cell[reach_cells] - cell[-reach_cells]), std::abs(cell[down] - cell[-down]));
}

double share_of_edges_only_in(const Levels& one, const Levels& other, const std::vector<int>& rim) {
  const auto votes = std::ranges::count_if(rim, [&](int offset) {
    return edge_at(one, offset) > clear_ratio * edge_at(other, offset) + clear_levels;
  });
  return 1.0 * votes / std::max<std::size_t>(rim.size(), 1);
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
  const double come = share_of_edges_only_in(now, background, rim);
  const double gone = share_of_edges_only_in(background, now, rim);
  if (come > std::max(quorum, gone)) {
    return Rim::thing;
  }
  return gone > std::max(quorum, ghost_majority * come) ? Rim::ghost : Rim::unclear;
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
