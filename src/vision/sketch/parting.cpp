// One pixel tells little: black has coloured fringes, dark blue has a black core, and a camera smears colour
// onto a line that it touches. So a mark is parted only where both parts, each taken whole, leave no doubt.
#include "vision/sketch/parting.h"

#include <functional>

#include "vision/sketch/marks.h"

namespace feltwork::vision::sketch {
namespace {

constexpr double least_part_cells = 2;
constexpr float clearly_coloured = 1.6F;
constexpr float clearly_black = 0.75F;
constexpr float smeared_black = 1.1F;     // what it may be beside a part that is `vivid`
constexpr float plainly_coloured = 2.2F;  // for one pixel
constexpr double least_plain_share = 0.5;
constexpr std::size_t many_runs = 32;
constexpr double mended_gap_cells = 1.5;
constexpr float vivid = 3.5F;
constexpr float faded_light = 0.55F;  // a paler end of a coloured stroke may have lost its colour
constexpr double most_fringe = 0.9;   // sides that a coloured part shares with black, for each of its pixels
constexpr double least_own_edge = 0.3;  // of a black part's edge, that it has with the paper
constexpr float smeared_share = 0.5F;   // of a part's purity, that a black line beside it may take on

// How many sides of the region's pixels face a pixel of the mask.
int sides_facing(const GreyImage& mask, CellRegion region) {
  int sides = 0;
  for (CellRun& run : region.runs) {
    sides += (mask.view().row(run.y)[run.begin - 1] + mask.view().row(run.y)[run.end]) / masked;
  }
  for (const int shift : {-1, 2}) {
    for (CellRun& run : region.runs) {
      run.y += shift;
    }
    sides += count_masked(mask, region);
  }
  return sides;
}

// The share of its pixels that are more colourful than this, from one run in three where there are many.
double share_above(float colourfulness, const CellRegion& mark, const Ink& ink, const TintJudge& judge) {
  int coloured = 0;
  int all = 0;
  const std::size_t step = mark.runs.size() < many_runs ? 1 : 3;
  for (std::size_t index = 0; index < mark.runs.size(); index += step) {
    const auto [y, begin, end] = mark.runs[index];
    const std::uint8_t* pixels = ink.evened.view().row(y);
    for (int x = begin; x < end; ++x) {
      coloured += judge.colourfulness(shade_at(pixels + x * colour_bytes)) > colourfulness ? 1 : 0;
    }
    all += end - begin;
  }
  return static_cast<double>(coloured) / all;
}

// Red and green side by side have no tint on average, but each pixel has plenty.
bool has_several_colours(const CellRegion& region, const Ink& ink, const TintJudge& judge) {
  return share_above(plainly_coloured, region, ink, judge) > least_plain_share;
}

// One mark, cut out with a margin, as two masks between which its pixels move.
class Parting {
 public:
  Parting(const CellRegion& mark, const Ink& ink, const TintJudge& judge, int cell_px)
      : ink_(ink), judge_(judge), cell_px_(cell_px), least_px_(least_part_cells * cell_px * cell_px) {
    const Box box = box_of(mark);
    left_ = static_cast<int>(box.low.x) - cell_px;
    top_ = static_cast<int>(box.low.y) - cell_px;
    clear(black_, static_cast<int>(box.size().x) + 2 * cell_px + 2,
          static_cast<int>(box.size().y) + 2 * cell_px + 2);
    coloured_ = black_;
    paint(black_, moved(mark, -1));
  }

  // Moves the pixels of a region that pass a test to the coloured mask, and the others to the black.
  template <class Test>
  void sort(const CellRegion& region, Test is_coloured) {
    for (const auto [y, begin, end] : region.runs) {
      const std::uint8_t* pixels = ink_.evened.view().row(y + top_);
      const int left = left_;
      std::uint8_t* __restrict coloured = coloured_.row(y);
      std::uint8_t* __restrict black = black_.row(y);
      for (int x = begin; x < end; ++x) {
        coloured[x] = is_coloured(shade_at(pixels + (left + x) * colour_bytes)) ? masked : 0;
        black[x] = ~coloured[x];
      }
    }
  }

  // Whether it has both a coloured part and a black one.
  bool part(const CellRegion& mark) {
    const CellRegion whole = moved(mark, -1);
    sort(whole, [judge = judge_](const Colour& shade) { return judge.colourfulness(shade) > 1; });
    return keep_clear_colours() && keep_clear_blacks(mark.area);
  }

  void add_patches(std::vector<Patch>& patches) {
    mend_black_lines();
    for (const CellRegion& region : regions_of(coloured_, masked, Touch::corners)) {
      if (region.area < least_px_) {
        give(region, coloured_, black_);
      }
    }
    add_patches(black_, true, patches);
    grow(black_, 1);
    combine(coloured_, black_, [](std::uint8_t coloured, std::uint8_t black) { return coloured & ~black; });
    add_patches(coloured_, false, patches);
  }

 private:
  // Into the frame for 1, and out of it for -1.
  CellRegion moved(CellRegion region, int way) const {
    for (CellRun& run : region.runs) {
      run = {run.y + way * top_, run.begin + way * left_, run.end + way * left_};
    }
    return region;
  }

  static void give(const CellRegion& region, GreyImage& from, GreyImage& to) {
    paint(from, region, 0);
    paint(to, region);
  }

  Colour shade(const CellRegion& region) const { return shade_of(ink_, moved(region, 1)); }

  // Where the two inks overlap it may be the colour that shows, but a line must hold.
  void mend_black_lines() {
    const int reach_px = static_cast<int>(mended_gap_cells * cell_px_ / 2);
    GreyImage mended = black_;
    grow(mended, reach_px);
    shrink(mended, reach_px);
    combine(mended, coloured_, std::bit_and());
    combine(black_, mended, std::bit_or());
    combine(coloured_, mended, std::bit_xor());
  }

  bool keep_clear_colours() {
    for (const CellRegion& region : regions_of(coloured_, masked, Touch::corners)) {
      const bool has_body =
          region.area >= least_px_ && sides_facing(black_, region) < most_fringe * region.area;
      const Colour own = has_body ? shade(region) : Colour{};
      if (has_body && (judge_.colourfulness(own) > clearly_coloured ||
                       has_several_colours(moved(region, 1), ink_, judge_))) {
        const float least_purity = smeared_share * judge_.purity(own);
        sort(region, [judge = judge_, least_purity](const Colour& pixel) {
          return judge.purity(pixel) > least_purity;
        });
        most_colourful_ = std::max({most_colourful_, clearly_coloured, judge_.colourfulness(own)});
      } else {
        give(region, coloured_, black_);
      }
    }
    return most_colourful_ > 0;
  }

  bool keep_clear_blacks(int mark_area) {
    bool has_black = false;
    for (const CellRegion& region : regions_of(black_, masked, Touch::corners)) {
      if (region.area >= least_px_ && is_clearly_black(region, mark_area)) {
        has_black = true;
      } else {
        give(region, black_, coloured_);
      }
    }
    return has_black;
  }

  bool is_clearly_black(const CellRegion& region, int mark_area) const {
    const int edge = 2 * (region.area + static_cast<int>(region.runs.size())) - sides_facing(black_, region);
    const Colour own = shade(region);
    return judge_.colourfulness(own) < (most_colourful_ > vivid ? smeared_black : clearly_black) &&
           edge - sides_facing(coloured_, region) > least_own_edge * edge &&
           (light_of(own) < faded_light || 2 * region.area > mark_area);
  }

  void add_patches(const GreyImage& mask, bool is_black, std::vector<Patch>& patches) const {
    for (const CellRegion& region : regions_of(mask, masked, Touch::corners)) {
      if (is_more_than_a_speck(region, cell_px_)) {
        patches.push_back({moved(region, 1), is_black, shade(region)});
      }
    }
  }

  const Ink& ink_;
  const TintJudge& judge_;
  int cell_px_;
  double least_px_;
  float most_colourful_ = 0;  // of its clearly coloured parts
  int left_ = 0;
  int top_ = 0;
  GreyImage black_;
  GreyImage coloured_;
};

}  // namespace

std::vector<Patch> part_inks(std::vector<CellRegion> marks, const Ink& ink, const TintJudge& judge,
                             int cell_px) {
  std::vector<Patch> patches;
  for (CellRegion& mark : marks) {
    const double coloured = share_above(1, mark, ink, judge);
    if (std::min(coloured, 1 - coloured) * mark.area >= least_part_cells * cell_px * cell_px) {
      if (Parting parting(mark, ink, judge, cell_px); parting.part(mark)) {
        parting.add_patches(patches);
        continue;
      }
    }
    const Colour shade = shade_of(ink, mark);
    const bool is_black = judge.colourfulness(shade) < 1 &&
                          (coloured < least_plain_share || !has_several_colours(mark, ink, judge));
    patches.push_back({std::move(mark), is_black, shade});
  }
  return patches;
}

}  // namespace feltwork::vision::sketch
