#include "vision/markers/decoder.h"

#include <algorithm>

#include "vision/sampling.h"

namespace feltwork::vision {
namespace {

constexpr float min_contrast = 8;  // grey levels from ink to paper
constexpr int max_light_border_cells = 2;

// Blur pulls a cell towards its neighbours; these multiples of the Laplacian push it back.
constexpr std::array sharpenings{0.15F, 0.6F};

// Maps a column and a row to the middle of that cell.
Homography cell_centres(const Quad& quad, int cells) {
  const double cell = 1.0 / cells;
  return from_unit_square(quad) * Homography{{cell, 0, cell / 2, 0, cell, cell / 2, 0, 0, 1}};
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

// Scales each cell so that ink is 0 and paper is 1.
std::optional<Grid> whiteness(const Grid& greys, const FittedQuad& quad, int cells) {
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
  const Shading ink(border, cells);
  const Shading paper(quad.margin, cells);
  Grid result;
  for (int row = 0; row < Grid::pitch; ++row) {
    for (int column = 0; column < Grid::pitch; ++column) {
      const float black = ink.at(column, row);
      const float range = std::max(min_contrast, paper.at(column, row) - black);
      result.at(column, row) = (greys.at(column, row) - black) / range;
    }
  }
  return result;
}

int light_border_cells(const Grid& grid, int cells, float level) {
  int light = 0;
  for (int place = 0; place < cells - 1; ++place) {
    for (const float cell : border_cells(grid, cells, place)) {
      light += cell > level;
    }
  }
  return light;
}

Code read_code(const Grid& grid, int cells, float sharpening, float level) {
  Code code = 0;
  for (int row = 1; row < cells - 1; ++row) {
    for (int column = 1; column < cells - 1; ++column) {
      const float cell = grid.at(column, row);
      const float around = grid.at(column - 1, row) + grid.at(column + 1, row) + grid.at(column, row - 1) +
                           grid.at(column, row + 1);
      code = (code << 1) | Code{cell + sharpening * (4 * cell - around) > level};
    }
  }
  return code;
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
  const auto white = whiteness(greys, quad, cells);
  if (!white || light_border_cells(*white, cells, 0.5F) > max_light_border_cells) {
    return std::nullopt;
  }
  for (const float sharpening : sharpenings) {
    if (const auto reading = look_up(read_code(*white, cells, sharpening, 0.5F))) {
      return reading;
    }
  }
  return std::nullopt;
}

}  // namespace feltwork::vision
