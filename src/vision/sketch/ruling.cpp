// Looks at the strongest pixel of each small block. The weakest of those tell the noise. If many lie on faint
// straight lines, the page is ruled.
#include "vision/sketch/ruling.h"

#include <cstring>
#include <numbers>
#include <numeric>

#include "vision/sketch/straight_lines.h"

namespace feltwork::vision::sketch {
namespace {

constexpr int block_cells = 4;
constexpr double quiet_rank = 0.25;
constexpr double noise_headroom = 1.25;
constexpr double least_floor = 0.1 * UINT8_MAX;
constexpr double most_floor = 0.42 * UINT8_MAX;

constexpr std::size_t most_probes = 48;
constexpr double least_probed = 0.07 * UINT8_MAX;
constexpr double boldest_rule = 0.6 * UINT8_MAX;
constexpr double probe_cells = 10;
constexpr double least_ruled_share = 0.1;  // of all blocks
constexpr double ruling_rank = 0.6;
constexpr double ruling_headroom = 1.3;

constexpr double rim_cells = 5;     // a margin's line comes this near the page's edge at both ends
constexpr double most_bow = 0.004;  // of its length
constexpr double margin_headroom = 1.3;

struct Peak {
  int x = 0;  // of its block's first pixel
  int y = 0;
  int strength = 0;
};

std::vector<Peak> block_peaks(GreyView strength, const Page& page, int block_px) {
  std::vector<Peak> peaks;
  std::vector<std::uint8_t> columns;
  const auto greater = [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); };
  for (const auto [row, begin, end] :
       page.rows(strength.width / block_px, strength.height / block_px, block_px, 0)) {
    columns.assign(strength.width, 0);
    for (int y = row * block_px; y < (row + 1) * block_px; ++y) {
      std::transform(strength.row(y), strength.row(y) + strength.width, columns.begin(), columns.begin(),
                     greater);
    }
    for (int x = begin * block_px; x < end * block_px; x += block_px) {
      peaks.push_back({x, row * block_px,
                       std::accumulate(&columns[x], &columns[x] + block_px, std::uint8_t{0}, greater)});
    }
  }
  return peaks;
}

Point place_of(const Peak& peak, GreyView strength, int block_px) {
  for (int y = peak.y;; ++y) {
    const std::uint8_t* row = strength.row(y);
    if (const void* found = std::memchr(row + peak.x, peak.strength, block_px)) {
      return {static_cast<double>(static_cast<const std::uint8_t*>(found) - row), static_cast<double>(y)};
    }
  }
}

template <class Thing>
int strength_at_rank(std::vector<Thing> things, double rank) {
  const auto ranked = things.begin() + static_cast<std::ptrdiff_t>(rank * things.size());
  std::ranges::nth_element(things, ranked, {}, &Thing::strength);
  return things.empty() ? 0 : ranked->strength;
}

struct Survey {
  std::vector<StraightLine> lines;
  double ruled_share = 0;
};

// Of a sample of the peaks that are above a floor and no bolder than a printed line.
Survey survey(std::vector<Peak> peaks, double floor, GreyView strength, int cell_px) {
  const std::size_t blocks = peaks.size();
  std::erase_if(peaks,
                [floor](const Peak& peak) { return peak.strength < floor || peak.strength > boldest_rule; });
  const std::size_t probes = std::min(peaks.size(), most_probes);
  Survey found;
  for (std::size_t probe = 0; probe < probes; ++probe) {
    // Steps of the golden ratio fall in with no pattern of the page's.
    const Peak& peak =
        peaks[probes < most_probes
                  ? probe
                  : static_cast<std::size_t>(std::fmod(probe * std::numbers::phi, 1) * peaks.size())];
    const Point place = place_of(peak, strength, block_cells * cell_px);
    if (const auto line = line_through(strength, place, probe_cells * cell_px);
        line && line->strength < boldest_rule) {
      found.lines.push_back(*line);
      found.ruled_share += static_cast<double>(peaks.size()) / static_cast<double>(probes * blocks);
    }
  }
  return found;
}

// The whole of a line that is printed from one edge of the page to the other, or nothing.
std::vector<Point> printed_line(GreyView strength, const StraightLine& line, const Page& page, int cell_px) {
  std::vector<Point> points;
  std::array<Point, 2> ends;
  for (const int way : {0, 1}) {
    const std::vector<Point> half =
        follow(strength, {line.middle, (1 - 2 * way) * line.along, line.strength}, cell_px / 2.0);
    ends[way] = half.empty() ? line.middle : half.back();
    if (page.depth_of(ends[way], pixel_box(strength.width, strength.height)) > rim_cells * cell_px) {
      return {};
    }
    points.insert(points.end(), half.begin(), half.end());
  }
  const Point chord = ends[1] - ends[0];
  const auto strays = [&](Point point) {
    return std::abs(cross(chord, point - ends[0])) > length(chord) + most_bow * dot(chord, chord);
  };
  return std::ranges::any_of(points, strays) ? std::vector<Point>() : points;
}

std::uint8_t& cell_at(GreyImage& cells, Point pixel, int cell_px) {
  return cells.row(
      std::clamp(static_cast<int>(pixel.y) / cell_px, 0,
                 cells.height - 1))[std::clamp(static_cast<int>(pixel.x) / cell_px, 0, cells.width - 1)];
}

}  // namespace

GreyImage ink_floors(const Page& page, const Paper& paper, const GreyImage& strength) {
  const int cell_px = paper.bare.side_px;
  const std::vector<Peak> peaks = block_peaks(strength.view(), page, block_cells * cell_px);
  const auto [lines, ruled_share] = survey(peaks, least_probed, strength.view(), cell_px);
  const double noise = noise_headroom * strength_at_rank(peaks, quiet_rank);
  const double ruling =
      ruled_share < least_ruled_share ? 0 : ruling_headroom * strength_at_rank(lines, ruling_rank);
  const auto everywhere =
      static_cast<std::uint8_t>(std::clamp(std::max(noise, ruling), least_floor, most_floor));

  GreyImage floors = paper.doubt;
  std::ranges::fill(floors.pixels, everywhere);
  for (const StraightLine& line : survey(peaks, everywhere, strength.view(), cell_px).lines) {
    const auto raised = static_cast<std::uint8_t>(margin_headroom * line.strength);
    if (line.strength > cell_at(floors, line.middle, cell_px)) {
      for (const Point point : printed_line(strength.view(), line, page, cell_px)) {
        for (const Point corner : Box{point, point}.grown({cell_px / 2.0, cell_px / 2.0}).corners()) {
          cell_at(floors, corner, cell_px) = raised;
        }
      }
    }
  }
  combine(floors, paper.doubt, [](int floor, int doubt) { return std::min(floor + doubt, UINT8_MAX); });
  return floors;
}

}  // namespace feltwork::vision::sketch
