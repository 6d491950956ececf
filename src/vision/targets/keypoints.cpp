#include "vision/targets/keypoints.h"

#include <algorithm>
#include <bit>
#include <functional>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/targets/keypoints.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Shorts = hn::CappedTag<std::int16_t, KeypointDetector::cell_px>;
using Vector = hn::Vec<Shorts>;

constexpr int cell_px = KeypointDetector::cell_px;
constexpr int min_strength = 12;    // a little above a camera's noise
constexpr int max_curvature = 181;  // its square fits 16 bits
constexpr int rim_px = 4;

HWY_INLINE Vector greys(const std::uint8_t* pixels) {
  return hn::PromoteTo(Shorts(), hn::LoadU(hn::Rebind<std::uint8_t, Shorts>(), pixels));
}

HWY_INLINE Vector curvature(Vector outer, Vector inner) {
  return hn::Clamp(hn::Sub(outer, inner), hn::Set(Shorts(), -max_curvature),
                   hn::Set(Shorts(), max_curvature));
}

// The size of the Hessian's determinant. Rows are taken as one long line: the rims are never looked at.
void respond(GreyView image, std::int16_t* responses) {
  const Shorts d;
  const int down = image.stride;
  for (int at = 2 * down; at < (image.height - 2) * down; at += hn::Lanes(d)) {
    const std::uint8_t* p = image.pixels + at;
    const auto twice = hn::ShiftLeft<1>(greys(p));
    const auto xx = curvature(hn::Add(greys(p - 2), greys(p + 2)), twice);
    const auto yy = curvature(hn::Add(greys(p - 2 * down), greys(p + 2 * down)), twice);
    const auto xy = curvature(hn::Add(greys(p - down - 1), greys(p + down + 1)),
                              hn::Add(greys(p - down + 1), greys(p + down - 1)));
    const auto determinant = hn::SaturatedSub(hn::Mul(xx, yy), hn::Mul(xy, xy));
    hn::StoreU(hn::Max(determinant, hn::SaturatedSub(hn::Zero(d), determinant)), d, responses + at);
  }
}

// One bit for each response of a cell's row that beats its eight neighbours. A tie goes to the earlier.
HWY_INLINE std::uint32_t peaks_at(const std::int16_t* responses, int down) {
  const Shorts d;
  std::uint32_t peaks = 0;
  for (int x = 0; x < cell_px; x += hn::Lanes(d)) {
    const auto at = [&](int offset) HWY_ATTR { return hn::LoadU(d, responses + x + offset); };
    const auto before = hn::Max(hn::Max(at(-down - 1), at(-down)), hn::Max(at(-down + 1), at(-1)));
    const auto after = hn::Max(hn::Max(at(down - 1), at(down)), hn::Max(at(down + 1), at(1)));
    const auto bar = hn::Max(hn::Max(before, hn::Set(d, min_strength)), hn::Sub(after, hn::Set(d, 1)));
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, hn::Gt(at(0), bar), reinterpret_cast<std::uint8_t*>(&bits));
    peaks |= bits << x;
  }
  return peaks;
}

// Writes each peak of the cell as its strength, above its place in the cell, and returns how many there are.
int gather_peaks(const std::int16_t* responses, int width, int height, int left, int top,
                 std::uint32_t* peaks) {
  const int columns = std::clamp(width - rim_px - left, 0, cell_px);
  const std::uint32_t inside = ((std::uint64_t{1} << columns) - 1) & (left == 0 ? ~0U << rim_px : ~0U);
  int count = 0;
  for (int y = std::max(top, rim_px); y < std::min(top + cell_px, height - rim_px); ++y) {
    const std::int16_t* row = responses + y * width + left;
    for (std::uint32_t bits = peaks_at(row, width) & inside; bits != 0; bits &= bits - 1) {
      const int x = std::countr_zero(bits);
      peaks[count++] = row[x] << 16 | ((y - top) * cell_px + x);
    }
  }
  return count;
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(respond);
HWY_EXPORT(gather_peaks);

namespace {

// The top of the parabola through a peak and its two neighbours.
float offset_of_top(const std::int16_t* peak, int step) {
  return 0.5F * (peak[step] - peak[-step]) / (2 * peak[0] - peak[step] - peak[-step]);
}

}  // namespace

std::vector<Keypoint> KeypointDetector::detect(const PaddedImage& image, int per_cell) {
  const int width = image.width();
  const int height = image.height();
  smooth(image, scratch_, smoothed_);
  responses_.resize(static_cast<std::size_t>(width) * height + PaddedImage::spare_bytes);
  HWY_DYNAMIC_DISPATCH(respond)(smoothed_.view(), responses_.data());
  std::vector<Keypoint> keypoints;
  std::array<std::uint32_t, cell_px * cell_px / 4> peaks;  // no two are neighbours
  for (int top = 0; top < height; top += cell_px) {
    for (int left = 0; left < width; left += cell_px) {
      const int count =
          HWY_DYNAMIC_DISPATCH(gather_peaks)(responses_.data(), width, height, left, top, peaks.data());
      const int kept = std::min(count, per_cell);
      std::nth_element(peaks.begin(), peaks.begin() + kept, peaks.begin() + count, std::greater());
      for (const std::uint32_t packed : std::span(peaks).first(kept)) {
        const int place = packed & UINT16_MAX;
        const int x = left + place % cell_px;
        const int y = top + place / cell_px;
        const std::int16_t* peak = &responses_[y * width + x];
        keypoints.push_back({x + offset_of_top(peak, 1), y + offset_of_top(peak, width), *peak});
      }
    }
  }
  return keypoints;
}

}  // namespace feltwork::vision
#endif
