#include "vision/sketch/marks.h"

namespace feltwork::vision::sketch {
namespace {

constexpr double least_extent_cells = 1.75;
constexpr double least_area_cells = 0.75;
constexpr int least_bold_px = 5;
constexpr double bold_over_floor = 1.4;
constexpr double bold_margin = 0.05 * UINT8_MAX;
constexpr double shadow_strength = 0.7 * UINT8_MAX;  // anything stronger is ink, however blurred
constexpr double most_blur_cells = 1.5;
constexpr float least_tan = 1.15F;  // red over green
constexpr float most_pink = 0.9F;   // green over blue
constexpr float most_tan = 2.2F;
constexpr double most_rim_share = 0.5;  // of a mark's extent

// A stroke may fade to the floor, but somewhere it must stand well clear of it.
bool is_bold(const CellRegion& region, GreyView strength, GreyView floors, int cell_px) {
  int bold_px = 0;
  for (const auto [y, begin, end] : region.runs) {
    const int floor =
        floors.row(std::min(y / cell_px, floors.height - 1))[std::min(begin / cell_px, floors.width - 1)];
    const auto bold = static_cast<int>(bold_over_floor * floor + bold_margin);
    bold_px += static_cast<int>(std::count_if(strength.row(y) + begin, strength.row(y) + end,
                                              [bold](int level) { return level > bold; }));
    if (bold_px >= least_bold_px * cell_px / 4) {
      return true;
    }
  }
  return false;
}

// The tip of a shadow may be as narrow as a stroke, but its edge is soft.
bool is_sharp(const CellRegion& region, const GreyImage& strength, int cell_px) {
  const double mean = static_cast<double>(sum_over(strength, region)) / region.area;
  if (mean > shadow_strength) {
    return true;
  }
  double slopes = 0;
  for (const auto [y, begin, end] : region.runs) {
    for (const int x : {begin, end - 1}) {
      const std::uint8_t* here = strength.view().row(y) + x;
      const auto slope = [here](int step) -> double {
        return std::max(std::abs(here[step] - *here), std::abs(here[-step] - *here));
      };
      slopes += length({slope(1), slope(strength.width)});
    }
  }
  return slopes / (2.0 * region.runs.size()) * most_blur_cells * cell_px > mean;
}

// Of skin of any tone, and of most wood.
bool is_tan(const Colour& shade, const TintJudge& judge) {
  const auto [red, green, blue] = shade;
  return red > least_tan * green && green > most_pink * blue && red < most_tan * green &&
         judge.colourfulness(shade) > 1;
}

// Where a page curls, or is not seen to end, some of the table lies within its sides. So may the fingers that
// hold it.
bool comes_from_outside(const CellRegion& region, const Ink& ink, const TintJudge& judge, const Page& page,
                        int cell_px) {
  const Box inland = pixel_box(ink.mask.width, ink.mask.height).grown({-Ink::margin_px, -Ink::margin_px});
  const auto is_at_rim = [&](Point point) { return page.depth_of(point, inland) < 1; };
  int rim_px = 0;
  for (const auto [y, begin, end] : region.runs) {
    const Point along{1, 0};
    Point left{static_cast<double>(begin), static_cast<double>(y)};
    Point right{end - 1.0, left.y};
    for (; left.x <= right.x && is_at_rim(left); left = left + along) {
      ++rim_px;
    }
    for (; right.x > left.x && is_at_rim(right); right = right - along) {
      ++rim_px;
    }
  }
  return rim_px > cell_px &&
         (rim_px > most_rim_share * length(box_of(region).size()) || is_tan(shade_of(ink, region), judge));
}

}  // namespace

bool is_more_than_a_speck(const CellRegion& region, int cell_px) {
  if (region.area < least_area_cells * cell_px * cell_px) {
    return false;
  }
  const Point size = box_of(region).size();
  return std::max(size.x, size.y) >= least_extent_cells * cell_px;
}

std::vector<CellRegion> find_marks(const Ink& ink, const GreyImage& floors, int cell_px, const Page& page,
                                   const TintJudge& judge) {
  std::vector<CellRegion> marks = regions_of(ink.mask, masked, Touch::corners);
  std::erase_if(marks, [&](const CellRegion& region) {
    return !is_more_than_a_speck(region, cell_px) ||
           !is_bold(region, ink.strength.view(), floors.view(), cell_px) ||
           !is_sharp(region, ink.strength, cell_px) ||
           (!page.is_given && comes_from_outside(region, ink, judge, page, cell_px));
  });
  return marks;
}

}  // namespace feltwork::vision::sketch
