#include "vision/foreground/stillness.h"

#include <algorithm>
#include <cmath>

namespace feltwork::vision {
namespace {

constexpr float settling_s = 0.9F;
constexpr double still_share = 0.9;

// A cell has changed when it is off by the sum of these.
constexpr float share_of_level = 0.06F;
constexpr float share_of_contrast = 0.2F;  // with the background, so that a thing's rim may tremble
constexpr float deviations = 5;

}  // namespace

void Stillness::watch(const Levels& now, const Levels& background, float noise, double elapsed_s) {
  held_.resize(now.width, now.height);
  still_s_.resize(now.width, now.height);
  const auto step_s = static_cast<float>(elapsed_s);
  for (std::size_t cell = 0; cell < now.cells.size(); ++cell) {
    const float level = now.cells[cell];
    const float held = held_.cells[cell];
    const float longer_s = still_s_.cells[cell] + step_s;
    const float slack = share_of_level * level +
                        share_of_contrast * std::abs(level - background.cells[cell]) + deviations * noise;
    const bool changed = std::abs(level - held) > slack;
    held_.cells[cell] = changed ? level : held;
    still_s_.cells[cell] = changed ? 0 : longer_s;
  }
}

bool Stillness::holds(const CellRegion& region) const {
  std::ptrdiff_t still = 0;
  for (const auto [y, begin, end] : region.runs) {
    still += std::count_if(still_s_.row(y) + begin, still_s_.row(y) + end,
                           [](float still_s) { return still_s >= settling_s; });
  }
  return still >= still_share * region.area;
}

bool Stillness::holds(const std::vector<int>& offsets) const {
  const auto still =
      std::ranges::count_if(offsets, [&](int cell) { return still_s_.cells[cell] >= settling_s; });
  return still >= still_share * offsets.size();
}

}  // namespace feltwork::vision
