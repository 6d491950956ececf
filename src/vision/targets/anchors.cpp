#include "vision/targets/anchors.h"

#include <algorithm>
#include <span>

#include "vision/geometry/homography.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/targets/anchors.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Adds the products of a row's slopes to three lines of sums: across by across, across by down, down by down.
template <class Sums>
HWY_INLINE void add_slopes(Sums d, const std::uint8_t* pixel, int stride, std::int32_t* sums, int line) {
  const auto grey = [&](int offset) HWY_ATTR {
    return hn::PromoteTo(d, hn::LoadU(hn::Rebind<std::uint8_t, Sums>(), pixel + offset));
  };
  const auto across = hn::Sub(grey(1), grey(-1));
  const auto down = hn::Sub(grey(stride), grey(-stride));
  hn::StoreU(hn::Add(hn::LoadU(d, sums), hn::Mul(across, across)), d, sums);
  hn::StoreU(hn::Add(hn::LoadU(d, sums + line), hn::Mul(across, down)), d, sums + line);
  hn::StoreU(hn::Add(hn::LoadU(d, sums + 2 * line), hn::Mul(down, down)), d, sums + 2 * line);
}

void sum_slopes(GreyView image, int top, int bottom, std::int32_t* sums) {
  const hn::ScalableTag<std::int32_t> many;
  const int lanes = hn::Lanes(many);
  for (int y = std::max(top, 1); y < std::min(bottom, image.height - 1); ++y) {
    int x = 1;
    for (; x + lanes < image.width; x += lanes) {
      add_slopes(many, image.row(y) + x, image.stride, sums + x, image.width);
    }
    for (; x + 1 < image.width; ++x) {
      add_slopes(hn::CappedTag<std::int32_t, 1>(), image.row(y) + x, image.stride, sums + x, image.width);
    }
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(sum_slopes);

namespace {

constexpr int least_cell_px = 4;
constexpr int window_px = 2 * least_cell_px;
constexpr double min_slope = 1.2;  // grey levels a pixel, in the plainest direction
constexpr int cover_tier = 1;

// A window starts at its cell's top left, and is twice as wide.
constexpr Point window_middle(int column, int row) {
  return {column * least_cell_px + (window_px - 1) / 2.0, row * least_cell_px + (window_px - 1) / 2.0};
}

// The mean square of the window's slope in its plainest direction.
float strength_of(std::span<const std::int32_t> sums, int left) {
  const auto mean = [&](int line) {
    int sum = 0;
    for (const int part : sums.subspan(line * sums.size() / 3 + left, window_px)) {
      sum += part;
    }
    return sum / (4.0 * window_px * window_px);  // the differences span two pixels
  };
  return (mean(0) + mean(2)) / 2 - length({(mean(0) - mean(2)) / 2, mean(1)});
}

}  // namespace

Anchors::Anchors(GreyView image, const Box& ignored) {
  const Box shunned = ignored.empty() ? ignored : ignored.grown({least_cell_px, least_cell_px});
  Tier finest{image.width / least_cell_px - 1, image.height / least_cell_px - 1};
  finest.cells.resize(static_cast<std::size_t>(finest.columns) * finest.rows);
  std::vector<std::int32_t> sums(3 * image.width);
  for (std::uint16_t row = 0; row < static_cast<std::uint16_t>(finest.rows); ++row) {
    std::ranges::fill(sums, 0);
    HWY_DYNAMIC_DISPATCH(sum_slopes)(image, row * least_cell_px, row * least_cell_px + window_px,
                                     sums.data());
    for (std::uint16_t column = 0; column < static_cast<std::uint16_t>(finest.columns); ++column) {
      const float strength = strength_of(sums, column * least_cell_px);
      if (strength > min_slope * min_slope && !shunned.holds(window_middle(column, row))) {
        finest.cells[row * finest.columns + column] = {strength, column, row};
      }
    }
  }
  tiers_.push_back(std::move(finest));
  while (tiers_.back().cells.size() > 1) {
    tiers_.push_back(merged(tiers_.back()));
  }
  const std::vector<Anchor>& cells = tiers_[cover_tier].cells;
  cover_ = 1 - static_cast<double>(std::ranges::count(cells, 0, &Anchor::strength)) / cells.size();
}

Anchors::Tier Anchors::merged(const Tier& finer) {
  Tier tier{(finer.columns + 1) / 2, (finer.rows + 1) / 2};
  tier.cells.resize(static_cast<std::size_t>(tier.columns) * tier.rows);
  for (const Anchor& anchor : finer.cells) {
    const int place = &anchor - finer.cells.data();
    Anchor& best = tier.cells[place / finer.columns / 2 * tier.columns + place % finer.columns / 2];
    best = anchor.strength > best.strength ? anchor : best;
  }
  return tier;
}

std::optional<Point> Anchors::near(Point p, double cell_px) const {
  int size = 0;
  while (size + 1 < std::ssize(tiers_) && 2 * least_cell_px << size <= cell_px) {
    ++size;
  }
  const Tier& tier = tiers_[size];
  const Point cell = (1.0 / least_cell_px) * (p - window_middle(0, 0)) + Point{0.5, 0.5};
  const int column = std::clamp(static_cast<int>(cell.x) >> size, 0, tier.columns - 1);
  const int row = std::clamp(static_cast<int>(cell.y) >> size, 0, tier.rows - 1);
  const Anchor& anchor = tier.cells[row * tier.columns + column];
  return anchor.strength > 0 ? std::optional(window_middle(anchor.column, anchor.row)) : std::nullopt;
}

}  // namespace feltwork::vision
#endif
