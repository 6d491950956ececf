#include "vision/sketch/fills.h"

#include <functional>

#include "vision/sketch/surroundings.h"

namespace feltwork::vision::sketch {
namespace {

constexpr float least_depth = 0.15F;
constexpr float least_tint = 0.24F;    // a shadow has less
constexpr float walled_share = 0.75F;  // of a fill's mean depth, that it has at its edge
constexpr float walled_depth = 0.45F;  // or else this much
constexpr int least_core_cells = 5;
constexpr int wall_cells = 2;

// The least and the greatest share of the light that is missing, among the three colours.
std::pair<float, float> depths_of(const Colour& seen, const Colour& bare) {
  const auto depth = [&](int channel) { return 1 - (seen[channel] + 1) / (bare[channel] + 1); };
  return std::minmax({depth(0), depth(1), depth(2)});
}

// The edge of a shadow is no darker than the shadow beside it, and has little colour.
bool is_inked(const Colour& seen, const Surroundings::Guess& paper) {
  const auto [least, most] = depths_of(seen, paper.likeliest);
  return (most - least > least_tint && most > least_depth) ||
         depths_of(seen, paper.darkest).second > least_depth;
}

// Of 255, for the cells of hollows that are inked together with their neighbours, and else 0.
GreyImage depths_in(const Terrain& terrain, const Colour& white, const Cells& cells) {
  const Surroundings around(cells, terrain.is_bare, white);
  GreyImage depths;
  clear(depths, cells.width(), cells.height());
  for (const CellRegion& hollow : regions_of(terrain.is_hollow)) {
    for (const CellRun& run : hollow.runs) {
      for (int x = run.begin; x < run.end; ++x) {
        if (const Surroundings::Guess paper = around.under(run, x);
            is_inked(terrain.brightest.at(x, run.y), paper)) {
          depths.row(run.y)[x] = static_cast<std::uint8_t>(
              UINT8_MAX * std::max(0.0F, depths_of(cells.at(x, run.y), paper.likeliest).second));
        }
      }
    }
  }
  return depths;
}

// A fill is nearly as deep at its edge as elsewhere, and a blot of shadow is not.
bool is_walled(const CellRegion& core, const GreyImage& depths) {
  float at_ends = 0;
  for (const auto [y, begin, end] : core.runs) {
    at_ends += (depths.view().row(y)[begin] + depths.view().row(y)[end - 1]) / 2.0F;
  }
  const float mean = static_cast<float>(sum_over(depths, core)) / core.area;
  return at_ends / core.runs.size() > std::min(walled_depth * UINT8_MAX, walled_share * mean);
}

GreyImage cores_of(const Terrain& terrain, const Colour& white, const Cells& cells) {
  const GreyImage depths = depths_in(terrain, white, cells);
  GreyImage cores = depths;
  for (std::uint8_t& cell : cores.pixels) {
    cell = cell > static_cast<int>(least_depth * UINT8_MAX) ? masked : 0;
  }
  for (const CellRegion& core : regions_of(cores)) {
    if (core.area < least_core_cells || !is_walled(core, depths)) {
      paint(cores, core, 0);
    }
  }
  return cores;
}

}  // namespace

void paint_out_fills(Terrain terrain, const Colour& white, Cells& cells) {
  GreyImage fills = cores_of(terrain, white, cells);
  if (std::ranges::find(fills.pixels, masked) == fills.pixels.end()) {
    return;
  }
  // The rest of the hollows is bare after all.
  grow(fills, wall_cells);
  combine(fills, terrain.is_hollow, std::bit_and());
  combine(terrain.is_bare, terrain.is_hollow, std::bit_or());
  combine(terrain.is_bare, fills, std::bit_xor());
  const Surroundings around(cells, terrain.is_bare, white);
  for (const CellRegion& fill : regions_of(fills)) {
    for (const CellRun& run : fill.runs) {
      for (int x = run.begin; x < run.end; ++x) {
        const Colour bare = around.under(run, x).likeliest;
        for (int channel = 0; channel < 3; ++channel) {
          std::uint8_t& level = cells.planes[channel].row(run.y)[x];
          level = std::max(level, static_cast<std::uint8_t>(bare[channel]));
        }
      }
    }
  }
}

}  // namespace feltwork::vision::sketch
