#include "vision/targets/patch.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/targets/patch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, patch_px>;
using Vector = hn::Vec<Floats>;

constexpr int area = patch_px * patch_px;
constexpr int shifts = patch_px;  // tried each way
constexpr int window_px = 2 * patch_px;
constexpr float min_variance = area;  // keeps a flat part of the frame from matching by chance
constexpr float max_last_step_px = 1;

using Window = std::array<float, std::size_t{window_px} * window_px>;

HWY_INLINE Vector all(float value) {
  return hn::Set(Floats(), value);
}

HWY_INLINE Vector load(const float* values) {
  return hn::LoadU(Floats(), values);
}

HWY_INLINE float total(Vector lanes) {
  return hn::GetLane(hn::SumOfLanes(Floats(), lanes));
}

HWY_INLINE void read_window(GreyView frame, int left, int top, Window& window) {
  const Floats d;
  const hn::RebindToSigned<Floats> integers;
  for (int y = 0; y < window_px; ++y) {
    for (int x = 0; x < window_px; x += hn::Lanes(d)) {
      const auto bytes = hn::LoadU(hn::Rebind<std::uint8_t, Floats>(), frame.row(top + y) + left + x);
      hn::StoreU(hn::ConvertTo(d, hn::PromoteTo(integers, bytes)), d, &window[y * window_px + x]);
    }
  }
}

HWY_INLINE Grid centred(const Grid& grid) {
  const Floats d;
  Vector sum = all(0);
  for (int at = 0; at < area; at += hn::Lanes(d)) {
    sum = hn::Add(sum, load(&grid.values[at]));
  }
  const Vector mean = all(total(sum) / area);
  Grid result;
  for (int at = 0; at < area; at += hn::Lanes(d)) {
    hn::StoreU(hn::Sub(load(&grid.values[at]), mean), d, &result.values[at]);
  }
  return result;
}

HWY_INLINE float product(const Grid& a, const Grid& b) {
  Vector sum = all(0);
  for (int at = 0; at < area; at += hn::Lanes(Floats())) {
    sum = hn::MulAdd(load(&a.values[at]), load(&b.values[at]), sum);
  }
  return total(sum);
}

using Column = std::array<Vector, shifts>;  // a lane for each shift to the right, a vector for each one down

// The sum of squares about the mean, under the patch at each shift.
HWY_INLINE Column variances_from(const float* window) {
  std::array<Vector, window_px> sums{all(0)};  // of all the rows above
  std::array<Vector, window_px> squares{all(0)};
  for (int y = 0; y + 1 < window_px; ++y) {
    Vector sum = all(0);
    Vector square = all(0);
#pragma GCC unroll 8
    for (int x = 0; x < patch_px; ++x) {
      const Vector grey = load(window + y * window_px + x);
      sum = hn::Add(sum, grey);
      square = hn::MulAdd(grey, grey, square);
    }
    sums[y + 1] = hn::Add(sums[y], sum);
    squares[y + 1] = hn::Add(squares[y], square);
  }
  Column variances;
  for (int down = 0; down < shifts; ++down) {
    const Vector sum = hn::Sub(sums[down + patch_px], sums[down]);
    const Vector square = hn::Sub(squares[down + patch_px], squares[down]);
    variances[down] = hn::NegMulAdd(sum, hn::Mul(sum, all(1.0F / area)), hn::Add(square, all(min_variance)));
  }
  return variances;
}

HWY_INLINE Column products_from(const float* window, const Grid& patch) {
  Column products;
  products.fill(all(0));
  for (int at = 0; at < area; ++at) {
    const float* first = window + at / patch_px * window_px + at % patch_px;
    const Vector grey = all(patch.values[at]);
#pragma GCC unroll 8
    for (int down = 0; down < shifts; ++down) {
      products[down] = hn::MulAdd(grey, load(first + down * window_px), products[down]);
    }
  }
  return products;
}

// The place in the window where the normalised correlation is highest.
HWY_INLINE int best_place(const Window& window, const Grid& patch) {
  const Floats d;
  Vector best = all(0);
  Vector places = all(0);
  for (int across = 0; across < shifts; across += hn::Lanes(d)) {
    const Column products = products_from(&window[across], patch);
    const Column variances = variances_from(&window[across]);
    for (int down = 0; down < shifts; ++down) {
      const Vector score = hn::Div(hn::Mul(products[down], hn::Abs(products[down])), variances[down]);
      places = hn::IfThenElse(hn::Gt(score, best), hn::Add(hn::Iota(d, 0), all(down * window_px + across)),
                              places);
      best = hn::Max(best, score);
    }
  }
  return hn::GetLane(hn::MaxOfLanes(d, hn::IfThenElseZero(hn::Eq(best, hn::MaxOfLanes(d, best)), places)));
}

// Central differences, and one-sided ones at the rim.
HWY_INLINE std::array<Grid, 2> slopes_of(const Grid& patch) {
  std::array<Grid, 2> slopes;
#pragma GCC unroll 8
  for (int line = 0; line < patch_px; ++line) {
    const int before = std::max(line - 1, 0);
    const int after = std::min(line + 1, patch_px - 1);
    const float scale = 1.0F / (after - before);
#pragma GCC unroll 8
    for (int along = 0; along < patch_px; ++along) {
      slopes[0].at(line, along) = scale * (patch.at(after, along) - patch.at(before, along));
      slopes[1].at(along, line) = scale * (patch.at(along, after) - patch.at(along, before));
    }
  }
  return {centred(slopes[0]), centred(slopes[1])};
}

// Explains what was seen as some multiple of the patch and of its two slopes, which stand for a small shift.
HWY_INLINE PatchMatch last_step(const Grid& patch, const Grid& seen) {
  const auto [across, down] = slopes_of(patch);
  const double own = product(patch, patch) + 1;
  const double shared = product(patch, seen);
  const Point lean = (1 / own) * Point{product(patch, across), product(patch, down)};
  const double xy = product(across, down) - own * lean.x * lean.y;
  const Stretch sharpness{{product(across, across) - own * lean.x * lean.x + 1, xy},
                          {xy, product(down, down) - own * lean.y * lean.y + 1}};
  const Point pull = Point{product(across, seen), product(down, seen)} - shared * lean;
  const Point slide = inverse(sharpness)(pull);
  const double gain = shared / own - dot(lean, slide);
  const double plainest = std::max(1.0, sharpness.area() / sharpness.most());
  const double detail = std::sqrt(plainest / area);
  if (!(length(slide) < max_last_step_px * gain)) {
    return {detail};
  }
  const double whole = product(seen, seen) + 1;
  const double explained = std::min(whole, shared * shared / own + dot(pull, slide));
  const double noise = (whole - explained) / area;
  return {detail, std::sqrt(explained / whole), (-1 / gain) * slide, std::sqrt(noise / plainest) / gain};
}

PatchMatch find_patch_lanes(const Grid& greys, GreyView frame, int left, int top) {
  const int window_left = std::clamp(left - shifts / 2, 0, frame.width - window_px);
  const int window_top = std::clamp(top - shifts / 2, 0, frame.height - window_px);
  HWY_ALIGN Window window;
  read_window(frame, window_left, window_top, window);
  const Grid patch = centred(greys);
  const int place = best_place(window, patch);
  Grid seen;
  for (int row = 0; row < patch_px; ++row) {
    std::copy_n(&window[place + row * window_px], patch_px, &seen.at(0, row));
  }
  PatchMatch match = last_step(patch, centred(seen));
  const int across = window_left + place % window_px - left;
  const int down = window_top + place / window_px - top;
  match.shift = match.shift + Point{1.0 * across, 1.0 * down};
  return match;
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(find_patch_lanes);

PatchMatch find_patch(const Grid& patch, GreyView frame, int left, int top) {
  return HWY_DYNAMIC_DISPATCH(find_patch_lanes)(patch, frame, left, top);
}

}  // namespace feltwork::vision
#endif
