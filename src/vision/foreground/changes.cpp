#include "vision/foreground/changes.h"

#include <algorithm>
#include <cmath>

#include "vision/masks.h"

namespace feltwork::vision {
namespace {

// As shares of the background's level.
constexpr float least_change = 0.07F;
constexpr float least_step = 0.12F;  // over two cells
constexpr float deepest_shadow = 0.53F;
constexpr float brightest_glow = 1.35F;

constexpr float change_deviations = 3;
constexpr float step_deviations = 1.5F;
constexpr float tremor = 0.15F;  // the share of an edge in the background that a shaking camera may show

constexpr int enclosing_votes = 2;  // of four, so a thing may have a gap in its edge

// Above 0 if the two cells' ratios to their backgrounds differ. It is multiplied out, to need no division.
inline float step_between(float now_a, float known_a, float now_b, float known_b, float noise) {
  const float doubt = step_deviations * noise + tremor / 2 * std::abs(known_a - known_b);
  return std::abs(now_a * known_b - now_b * known_a) - least_step * known_a * known_b -
         doubt * (known_a + known_b);
}

inline float larger(float a, float b) {
  return a > b ? a : b;
}

// For a row that has one above it and one below.
void find_in_row(const float* now, const float* known, int width, float noise, Change* __restrict changes) {
  const float doubt = change_deviations * noise;
  for (int x = 1; x < width - 1; ++x) {
    const float edge = std::abs(known[x + 1] - known[x - 1]) + std::abs(known[x + width] - known[x - width]);
    const bool differs = std::abs(now[x] - known[x]) > least_change * known[x] + doubt + tremor * edge;
    const float across = step_between(now[x - 1], known[x - 1], now[x + 1], known[x + 1], noise);
    const float down =
        step_between(now[x - width], known[x - width], now[x + width], known[x + width], noise);
    const float beyond_light = larger(deepest_shadow * known[x] - now[x], now[x] - brightest_glow * known[x]);
    const bool is_sharp = larger(larger(across, down), beyond_light - doubt) > 0;
    changes[x] = static_cast<Change>(differs ? static_cast<int>(is_sharp) : static_cast<int>(Change::none));
  }
  changes[0] = changes[1];
  changes[width - 1] = changes[width - 2];
}

inline std::int8_t vote_after(Change change, std::int8_t vote) {
  return change == Change::smooth ? vote : static_cast<std::int8_t>(change);
}

void vote_down_columns(const Change* changes, int width, std::int8_t* __restrict carried,
                       std::int8_t* __restrict votes) {
  for (int x = 0; x < width; ++x) {
    carried[x] = vote_after(changes[x], carried[x]);
    votes[x] += carried[x];
  }
}

// Only runs of smooth cells need it, as any other cell has its own two votes from the columns.
void vote_along_row(const Change* changes, int width, std::int8_t* votes) {
  const Change* const end = changes + width;
  for (const Change* first = std::find(changes, end, Change::smooth); first != end;) {
    const Change* last = std::find_if(first, end, [](Change change) { return change != Change::smooth; });
    const int left = first == changes ? 0 : static_cast<int>(first[-1]);
    const int right = last == end ? 0 : static_cast<int>(*last);
    std::for_each(votes + (first - changes), votes + (last - changes),
                  [&](std::int8_t& vote) { vote += left + right; });
    first = std::find(last, end, Change::smooth);
  }
}

}  // namespace

void find_changes(const Levels& now, const Levels& background, float noise, std::vector<Change>& changes) {
  changes.resize(now.cells.size());
  const int width = now.width;
  for (int y = 1; y < now.height - 1; ++y) {
    find_in_row(now.row(y), background.row(y), width, noise, &changes[y * width]);
  }
  std::copy_n(changes.begin() + width, width, changes.begin());
  std::copy_n(changes.end() - 2 * width, width, changes.end() - width);
}

void mask_disturbed(std::vector<Change>& changes, GreyImage& mask) {
  std::ranges::transform(changes, mask.pixels.begin(),
                         [](Change change) -> std::uint8_t { return change == Change::none ? 0 : masked; });
  clean(mask);
  std::ranges::transform(changes, mask.pixels, changes.begin(), [](Change change, std::uint8_t cell) {
    const Change least = cell == 0 ? Change::none : Change::smooth;
    return change > least ? change : least;
  });
}

// Each cell looks left, right, up and down, past smooth changes. The frame's edge has no vote.
void mask_enclosed(const std::vector<Change>& changes, GreyImage& mask) {
  const int width = mask.width;
  std::ranges::fill(mask.pixels, 0);
  const auto votes_of = [&](int y) { return reinterpret_cast<std::int8_t*>(mask.row(y)); };
  std::vector<std::int8_t> from_above(width);
  std::vector<std::int8_t> from_below(width);
  for (int y = 0; y < mask.height; ++y) {
    const int mirrored = mask.height - 1 - y;
    vote_down_columns(&changes[y * width], width, from_above.data(), votes_of(y));
    vote_down_columns(&changes[mirrored * width], width, from_below.data(), votes_of(mirrored));
    vote_along_row(&changes[y * width], width, votes_of(y));
  }
  for (std::uint8_t& cell : mask.pixels) {
    cell = static_cast<std::int8_t>(cell) >= enclosing_votes ? masked : 0;
  }
}

}  // namespace feltwork::vision
