#include "vision/foreground/still_things.h"

#include "vision/foreground/ghosts.h"
#include "vision/foreground/hull.h"

namespace feltwork::vision {
namespace {

constexpr int least_thing_cells = 60;
constexpr int rim_cells = 2;
constexpr int claim_cells = 3;      // round a thing, where nothing counts as another
constexpr int arm_reach_cells = 4;  // bridges a cuff of the table's own grey

// The share of a thing's core that shows the table when it has been moved. Parts of a hand may pass for
// table.
constexpr double moved_share = 0.04;
constexpr double moved_share_by_an_arm = 0.7;
constexpr double parting_s = 0.25;

constexpr double another_view_share = 0.6;

GreyImage blank_like(const GreyImage& mask) {
  return {mask.width, mask.height, std::vector<std::uint8_t>(mask.pixels.size())};
}

CellRegion core_of(const CellRegion& region, GreyImage blank) {
  paint(blank, region);
  shrink(blank, rim_cells);
  CellRegion core;
  for (const CellRegion& part : regions_of(blank)) {
    core.runs.insert(core.runs.end(), part.runs.begin(), part.runs.end());
    core.area += part.area;
  }
  return core.area > 0 ? core : region;
}

}  // namespace

void StillThings::watch(const Look& look, Levels& background) {
  stillness_.watch(look.now, background, look.noise, look.elapsed_s);
  find_arms(look);
  drop_those_gone(look);
  GreyImage unclaimed = blank_like(look.mask);
  int still_cells = 0;
  for (const CellRegion& region : regions_of(look.mask)) {
    const std::vector<int> rim = rim_of(region, look.mask);
    const bool still = is_still(region, rim);
    still_cells += still ? region.area : 0;
    if (still && judge_rim(rim, look.now, background) == Rim::ghost) {
      absorb(region, look.mask, look.now, background);
    } else if (!region.touches_edge && count_masked(near_arms_, region) == 0) {
      paint(unclaimed, region);
    }
  }
  is_another_view_ = still_cells > another_view_share * look.mask.pixels.size();
  add_new(look, std::move(unclaimed), background);
}

std::vector<std::vector<Point>> StillThings::outlines() const {
  std::vector<std::vector<Point>> all(things_.size());
  std::ranges::transform(things_, all.begin(), &Thing::outline);
  return all;
}

// The rim counts apart, since the inside of a plain thing looks still while it slides.
bool StillThings::is_still(const CellRegion& region, const std::vector<int>& rim) const {
  return stillness_.holds(region) && stillness_.holds(rim);
}

void StillThings::find_arms(const Look& look) {
  near_arms_ = blank_like(look.mask);
  for (const CellRegion& region : regions_of(look.disturbed)) {
    if (region.touches_edge && count_masked(look.mask, region) > 0) {
      paint(near_arms_, region);
    }
  }
  grow(near_arms_, arm_reach_cells);
}

// A hand hides a thing but does not bare the table under it, so only the table's showing counts.
void StillThings::drop_those_gone(const Look& look) {
  for (Thing& thing : things_) {
    const bool by_an_arm = count_masked(near_arms_, thing.cells) > 0;
    const int covered = count_masked(by_an_arm ? look.disturbed : look.mask, thing.core);
    const double bare = 1 - 1.0 * covered / thing.core.area;
    const double allowed = by_an_arm ? moved_share_by_an_arm : moved_share;
    thing.missed_s = bare > allowed ? thing.missed_s + look.elapsed_s : 0;
  }
  std::erase_if(things_, [](const Thing& thing) { return thing.missed_s > parting_s; });
}

void StillThings::add_new(const Look& look, GreyImage unclaimed, Levels& background) {
  GreyImage claimed = blank_like(look.mask);
  for (const Thing& thing : things_) {
    paint(claimed, thing.cells);
  }
  grow(claimed, claim_cells);
  std::ranges::transform(unclaimed.pixels, claimed.pixels, unclaimed.pixels.begin(),
                         [](std::uint8_t cell, std::uint8_t taken) { return cell & ~taken; });
  shrink(unclaimed, 1);
  grow(unclaimed, 1);
  for (const CellRegion& region : regions_of(unclaimed)) {
    const std::vector<int> rim = rim_of(region, look.mask);
    if (region.area < least_thing_cells || rim.empty() || !is_still(region, rim)) {
      continue;
    }
    if (judge_rim(rim, look.now, background) != Rim::thing) {
      absorb(region, look.mask, look.now, background);
    } else if (things_.size() < most_outlines) {
      things_.push_back({hull_of(region, look.cell_px), region, core_of(region, blank_like(look.mask))});
    }
  }
}

}  // namespace feltwork::vision
