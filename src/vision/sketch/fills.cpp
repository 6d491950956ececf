#include "vision/sketch/fills.h"

#include <functional>

#include "vision/sketch/surroundings.h"

namespace feltwork::vision::sketch {
namespace {

constexpr float least_depth = 0.15F;
constexpr float least_tint = 0.24F;    // a shadow has less
constexpr float walled_share = 0.75F;  // of a fill's mean depth, that it has at its edge
constexpr float walled_depth = 0.45F;  // or else this much
constexpr int wall_cells = 2;

// The least and the greatest share of the light that is missing, among the three colours.
std::pair<float, float> depths_of(const Colour& seen, const Colour& bare) {
  const auto depth = [&](int channel) { return 1 - (seen[channel] + 1) / (bare[channel] + 1); };
  return std::minmax({depth(0), depth(1), depth(2)});
}

// The edge of a shadow is no darker than the shadow beside it, and has little colour.
bool is_inked(const Colour& seen, const Surroundings::Guess& paper) {
  const auto [least, most] = depths_of(seen, paper.likeliest);
  return most - least > least_tint || depths_of(seen, paper.darkest).second > least_depth;
}

// The cells of a hollow that are inked together with their neighbours. None unless those at its edge are
// nearly as deep as the rest, which in a blot of shadow they are not.
CellRegion core_of(const CellRegion& hollow, const Cells& cells, const Cells& brightest,
                   const Surroundings& around) {
  CellRegion core;
  float all_depths = 0;
  float edge_depths = 0;
  for (const CellRun& run : hollow.runs) {
    float last_depth = 0;
    for (int x = run.begin; x < run.end; ++x) {
      const Surroundings::Guess paper = around.under(run, x);
      if (!is_inked(brightest.at(x, run.y), paper)) {
        continue;
      }
      const float depth = depths_of(cells.at(x, run.y), paper.likeliest).second;
      const bool starts = core.runs.empty() || core.runs.back().y != run.y || core.runs.back().end != x;
      if (starts) {
        core.runs.push_back({run.y, x, x});
      }
      core.runs.back().end += 1;
      core.area += 1;
      all_depths += depth;
      edge_depths += starts ? 2 * depth : depth - last_depth;
      last_depth = depth;
    }
  }
  const float needed =
      std::min(walled_depth, walled_share * all_depths / static_cast<float>(std::max(core.area, 1)));
  return edge_depths > needed * 2 * static_cast<float>(core.runs.size()) ? core : CellRegion{};
}

GreyImage cores_of(const Terrain& terrain, const Colour& white, const Cells& cells) {
  const Surroundings around(cells, terrain.is_bare, white);
  GreyImage cores;
  clear(cores, cells.width(), cells.height());
  for (const CellRegion& hollow : regions_of(terrain.is_hollow)) {
    paint(cores, core_of(hollow, cells, terrain.brightest, around));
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
