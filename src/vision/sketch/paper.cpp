// A shadow comes in from beyond the page, or fades somewhere along its edge. A coloured-in shape is walled in
// by a sharp fall all round. So the paper is whatever joins the page's rim smoothly.
#include "vision/sketch/paper.h"

#include <functional>
#include <numeric>

#include "vision/sketch/fills.h"

namespace feltwork::vision::sketch {
namespace {

constexpr double white_rank = 0.75;
constexpr int steep_part = 16;  // a fall of more than one in so many, from the brightest neighbour
constexpr float least_steep_share = 0.03F;  // of white
constexpr int rim_cells = 2;
constexpr float ink_darkness = 0.28F;  // no brighter than this share of white, at the rim, is not paper
constexpr float ink_saturation = 0.6F;
constexpr float open_paper_share =
    0.05F;  // of the page; as much as this, and nearly white, is paper anywhere
constexpr float nearly_white = 0.8F;
constexpr float shade_saturation = 0.35F;
constexpr float likeness = 0.12F;
constexpr int least_witnesses = 12;
constexpr std::size_t most_doubts = 16;

constexpr float doubt_per_bend = 0.4F;    // a bend is the second difference over the level
constexpr float most_bend_doubt = 0.15F;  // or a stroke would break at the edge of a hard shadow
constexpr float noise_levels = 8;         // of the three colours together

GreyImage blank_like(const GreyImage& image) {
  return {image.width, image.height, std::vector<std::uint8_t>(image.pixels.size())};
}

float ranked_level(const GreyImage& plane, const CellRegion& region) {
  std::array<int, 256> counts{};
  int total = 0;
  for (const auto [y, begin, end] : region.runs) {
    for (int x = begin + y % 4; x < end; x += 4, ++total) {
      ++counts[plane.view().row(y)[x]];
    }
  }
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  return std::max<float>(1, std::ranges::lower_bound(counts, white_rank * total) - counts.begin());
}

// The cells of the page that lie at the foot of no sharp fall.
GreyImage smooth_cells(const Paper& paper, const Cells& brightest, const GreyImage& on_page) {
  GreyImage smooth = on_page;
  for (int channel = 0; channel < 3; ++channel) {
    const std::uint8_t* levels = paper.bare.planes[channel].pixels.data();
    const std::uint8_t* tops = brightest.planes[channel].pixels.data();
    const auto least_fall = static_cast<std::uint8_t>(std::ceil(least_steep_share * paper.white[channel]));
    std::uint8_t* cells = smooth.pixels.data();
    for (std::size_t cell = 0, count = smooth.pixels.size(); cell < count; ++cell) {
      const auto fall = static_cast<std::uint8_t>(tops[cell] - levels[cell]);
      cells[cell] &= fall > std::max<std::uint8_t>(least_fall, tops[cell] / steep_part) ? 0 : masked;
    }
  }
  return smooth;
}

Colour mean_colour(const Cells& cells, const CellRegion& region) {
  const auto mean = [&](int channel) {
    return static_cast<float>(sum_over(cells.planes[channel], region)) / region.area;
  };
  return {mean(0), mean(1), mean(2)};
}

std::pair<float, float> least_and_most(const Colour& seen, const Colour& white) {
  return std::minmax({seen[0] / white[0], seen[1] / white[1], seen[2] / white[2]});
}

bool could_be_shade(const Colour& seen, const Colour& white) {
  const auto [darkest, brightest] = least_and_most(seen, white);
  return brightest > ink_darkness && darkest > (1 - ink_saturation) * brightest;
}

// A coloured-in shape may cut the tip off a shadow, and then the rest of the shadow vouches for it.
bool is_seen_elsewhere(const Colour& seen, const Cells& cells, const GreyImage& is_bare) {
  int alike = 0;
  for (int y = 0; y < cells.height() && alike < least_witnesses; y += 2) {
    for (int x = 0; x < cells.width(); x += 2) {
      if (is_bare.view().row(y)[x] != 0) {
        const auto [darkest, brightest] = least_and_most(cells.at(x, y), seen);
        alike += darkest > 1 - likeness && brightest < 1 + likeness ? 1 : 0;
      }
    }
  }
  return alike >= least_witnesses;
}

// Moves the smooth regions that are paper from the hollows to the bare, and gives their area.
int find_bare(const Paper& paper, const GreyImage& inland, int page_area, Terrain& terrain) {
  int bare_area = 0;
  const auto take = [&](const CellRegion& region) {
    paint(terrain.is_bare, region);
    paint(terrain.is_hollow, region, 0);
    bare_area += region.area;
  };
  std::vector<std::pair<CellRegion, Colour>> doubtful;
  for (CellRegion& region : regions_of(smooth_cells(paper, terrain.brightest, terrain.is_hollow))) {
    const Colour seen = mean_colour(paper.bare, region);
    if (!could_be_shade(seen, paper.white)) {
      continue;
    }
    const auto [darkest, brightest] = least_and_most(seen, paper.white);
    if (count_masked(inland, region) < region.area ||
        (region.area > open_paper_share * page_area && darkest > nearly_white)) {
      take(region);
    } else if (region.area >= least_witnesses && darkest > (1 - shade_saturation) * brightest &&
               doubtful.size() < most_doubts) {
      doubtful.emplace_back(std::move(region), seen);
    }
  }
  for (const auto& [region, seen] : doubtful) {
    if (is_seen_elsewhere(seen, paper.bare, terrain.is_bare)) {
      take(region);
    }
  }
  return bare_area;
}

// Between cells the paper is taken to change evenly, which is wrong where the light bends sharply.
GreyImage doubt_of(const Cells& bare) {
  GreyImage doubt = blank_like(bare.planes[0]);
  const int width = doubt.width;
  std::vector<std::int16_t> bends(doubt.pixels.size());
  std::vector<std::int16_t> sums(doubt.pixels.size());
  const int end = static_cast<int>(bends.size()) - width;
  for (const GreyImage& plane : bare.planes) {
    const std::uint8_t* levels = plane.pixels.data();
    for (int row = width; row < end; row += width) {
      for (int cell = row + 1; cell < row + width - 1; ++cell) {
        const auto bend = [&](int step) {
          return static_cast<std::int16_t>(levels[cell - step] + levels[cell + step] - 2 * levels[cell]);
        };
        bends[cell] += std::max<std::int16_t>(std::max<std::int16_t>(bend(1), -bend(1)),
                                              std::max<std::int16_t>(bend(width), -bend(width)));
      }
    }
    std::transform(sums.begin(), sums.end(), plane.pixels.begin(), sums.begin(), std::plus());
  }
  std::transform(bends.begin(), bends.end(), sums.begin(), doubt.pixels.begin(),
                 [](std::int16_t bend, std::int16_t sum) {
                   const float level = sum + noise_levels;
                   const float share =
                       (std::min(doubt_per_bend * bend, most_bend_doubt * level) + noise_levels) / level;
                   return static_cast<int>(UINT8_MAX * std::min(share, 1.0F));
                 });
  grow(doubt, 1);
  return doubt;
}

}  // namespace

void uncover_paper(const Page& page, Paper& paper) {
  const Cells& cells = paper.bare;
  const CellRegion sheet{page.rows(cells.width(), cells.height(), cells.side_px, 0)};
  GreyImage on_page = blank_like(cells.planes[0]);
  paint(on_page, sheet);
  const int page_area = std::max(1, count_masked(on_page, sheet));
  for (int channel = 0; channel < 3; ++channel) {
    paper.white[channel] = ranked_level(cells.planes[channel], sheet);
  }
  GreyImage inland = blank_like(on_page);
  paint(inland, {page.rows(cells.width(), cells.height(), cells.side_px, 1)});
  shrink(inland, rim_cells);

  Terrain terrain{blank_like(on_page), on_page, cells};
  for (GreyImage& plane : terrain.brightest.planes) {
    grow(plane, 1);
  }
  const int bare_area = find_bare(paper, inland, page_area, terrain);
  paint_out_fills(std::move(terrain), paper.white, paper.bare);
  paper.plain_share = static_cast<double>(bare_area) / page_area;
  paper.doubt = doubt_of(cells);
}

}  // namespace feltwork::vision::sketch
