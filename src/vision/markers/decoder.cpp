#include "vision/markers/decoder.h"

#include <algorithm>
#include <bit>

#include "vision/sampling.h"

namespace feltwork::vision {
namespace {

constexpr float min_contrast = 8;      // grey levels from ink to paper
constexpr float max_whiteness = 1.6F;  // or sunlit cells would outweigh their shaded neighbours
constexpr float halfway = 0.5F;
constexpr int max_light_border_cells = 2;

// Blur pulls a cell towards its neighbours; these multiples of the Laplacian push it back.
constexpr std::array sharpenings{0.15F, 0.6F};

// What a marker must show besides its code, where the code alone proves too little.
struct Proof {
  double max_roughness_cells;
  double min_cell_area_px;
  int max_odd_samples;
};

constexpr Proof proof_for_4x4{0.06, 4, 0};
constexpr Proof proof_for_5x5{0.12, 2, 12};
constexpr double probe_cells = 0.2;  // from a cell's middle

// Maps a column and a row to the middle of that cell, or to a point that many cells beside it.
Homography cell_centres(const Quad& quad, int cells, Point shift = {}) {
  const double cell = 1.0 / cells;
  return from_unit_square(quad) *
         Homography{{cell, 0, cell * (0.5 + shift.x), 0, cell, cell * (0.5 + shift.y), 0, 0, 1}};
}

// A grey that changes evenly across the marker, from its means along the top, right, bottom and left.
struct Shading {
  float corner;
  float per_column;
  float per_row;

  Shading(const std::array<float, 4>& sides, int cells)
      : per_column((sides[1] - sides[3]) / cells), per_row((sides[2] - sides[0]) / cells) {
    corner = (sides[0] + sides[1] + sides[2] + sides[3]) / 4 - (per_column + per_row) * (cells - 1) / 2;
  }

  float at(int column, int row) const { return corner + per_column * column + per_row * row; }
};

// The border's cells along the top, right, bottom and left.
std::array<float, 4> border_cells(const Grid& grid, int cells, int place) {
  const int last = cells - 1;
  return {grid.at(place, 0), grid.at(last, place), grid.at(last - place, last), grid.at(0, last - place)};
}

struct Lighting {
  Shading ink;
  Shading paper;
};

// Ink and paper as they are on average along each side.
std::optional<Lighting> even_lighting(const Grid& greys, const FittedQuad& quad, int cells) {
  std::array<float, 4> border{};
  for (int place = 0; place < cells - 1; ++place) {
    const auto four = border_cells(greys, cells, place);
    for (int side = 0; side < 4; ++side) {
      border[side] += four[side] / (cells - 1);
    }
  }
  for (int side = 0; side < 4; ++side) {
    if (quad.margin[side] - border[side] < min_contrast) {
      return std::nullopt;
    }
  }
  return Lighting{{border, cells}, {quad.margin, cells}};
}

// For a marker that a shadow's edge crosses: its lightest ink and its darkest paper.
std::optional<Lighting> shadowed_lighting(const Grid& greys, const FittedQuad& quad, int cells) {
  float ink = 0;
  for (int place = 0; place < cells - 1; ++place) {
    ink = std::max(ink, std::ranges::max(border_cells(greys, cells, place)));
  }
  const float paper = quad.dimmest_margin;
  if (paper - ink < min_contrast) {
    return std::nullopt;
  }
  return Lighting{{{ink, ink, ink, ink}, cells}, {{paper, paper, paper, paper}, cells}};
}

// Scales each cell so that ink is 0 and paper is 1.
Grid whiteness(const Grid& greys, const Lighting& lighting) {
  Grid result;
  for (int place = 0; place < std::ssize(result.values); ++place) {
    const float black = lighting.ink.at(place % Grid::pitch, place / Grid::pitch);
    const float white = lighting.paper.at(place % Grid::pitch, place / Grid::pitch);
    result.values[place] =
        std::min(max_whiteness, (greys.values[place] - black) / std::max(min_contrast, white - black));
  }
  return result;
}

int light_border_cells(const Grid& grid, int cells) {
  int light = 0;
  for (int place = 0; place < cells - 1; ++place) {
    for (const float cell : border_cells(grid, cells, place)) {
      light += cell > halfway;
    }
  }
  return light;
}

Code read_code(const Grid& grid, int cells, float sharpening) {
  Code code = 0;
  for (int row = 1; row < cells - 1; ++row) {
    for (int column = 1; column < cells - 1; ++column) {
      const float cell = grid.at(column, row);
      const float around = grid.at(column - 1, row) + grid.at(column + 1, row) + grid.at(column, row - 1) +
                           grid.at(column, row + 1);
      code = (code << 1) | Code{cell + sharpening * (4 * cell - around) > halfway};
    }
  }
  return code;
}

// Where codes are dense, any dark blot may spell one. So it must also look printed: straight edges, and
// cells that are one colour out to their sides.
bool looks_printed(GreyView image, const FittedQuad& quad, int cells, const Lighting& lighting, Code code) {
  const Proof& proof = cells - 2 == 4 ? proof_for_4x4 : proof_for_5x5;
  if (quad.roughness > proof.max_roughness_cells ||
      signed_area(quad.corners) < proof.min_cell_area_px * cells * cells) {
    return false;
  }
  int odd_samples = 0;
  for (const Point shift : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
    const Grid white =
        whiteness(sample_grid(image, cell_centres(quad.corners, cells, probe_cells * shift)), lighting);
    odd_samples +=
        light_border_cells(white, cells) + std::popcount(code ^ read_code(white, cells, sharpenings[0]));
  }
  return odd_samples <= proof.max_odd_samples;
}

}  // namespace

std::optional<Reading> Decoder::look_up(Code code) const {
  Reading reading{plain_.nearest(code), mirrored_.nearest(code)};
  if (reading.plain && reading.mirrored && reading.plain->wrong_cells != reading.mirrored->wrong_cells) {
    (reading.plain->wrong_cells < reading.mirrored->wrong_cells ? reading.mirrored : reading.plain).reset();
  }
  return reading.plain || reading.mirrored ? std::optional(reading) : std::nullopt;
}

std::optional<Reading> Decoder::read(GreyView image, const FittedQuad& quad) const {
  const int cells = family_->cells();
  const Grid greys = sample_grid(image, cell_centres(quad.corners, cells));
  for (const auto estimate : {even_lighting, shadowed_lighting}) {
    const auto lighting = estimate(greys, quad, cells);
    if (!lighting) {
      break;
    }
    const Grid white = whiteness(greys, *lighting);
    if (light_border_cells(white, cells) > max_light_border_cells) {
      continue;
    }
    for (const float sharpening : sharpenings) {
      const Code code = read_code(white, cells, sharpening);
      const auto reading = look_up(code);
      if (reading && (codes_are_sparse() || looks_printed(image, quad, cells, *lighting, code))) {
        return reading;
      }
    }
  }
  return std::nullopt;
}

}  // namespace feltwork::vision
