#include "vision/cards/colour_pyramid.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/cards/colour_pyramid.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void halve(ColourView whole, ColourImage& half) {
#if HWY_TARGET == HWY_SCALAR  // whose vectors cannot hold a pixel's bytes
  for (int y = 0; y < half.height; ++y) {
    for (int at = 0; at < half.width * colour_bytes; ++at) {
      const std::uint8_t* four = whole.row(2 * y) + 2 * at - at % colour_bytes;
      const auto column = [&](int x) { return (four[x] + four[x + whole.stride] + 1) / 2; };
      half.row(y)[at] = (column(0) + column(colour_bytes) + 1) / 2;
    }
  }
#else
  const hn::CappedTag<std::uint32_t, ColourPyramid::min_side_px> pixels;
  const hn::Repartition<std::uint8_t, decltype(pixels)> bytes;
  const int lanes = hn::Lanes(pixels);
  for (int y = 0; y < half.height; ++y) {
    std::uint8_t* row = half.row(y);
    const auto columns_from = [&](int x) HWY_ATTR {
      const std::uint8_t* upper = whole.row(2 * y) + x * colour_bytes;
      return hn::BitCast(pixels,
                         hn::AverageRound(hn::LoadU(bytes, upper), hn::LoadU(bytes, upper + whole.stride)));
    };
    for (int next = 0, width = half.width; next < width; next += lanes) {
      const int x = std::min(next, width - lanes);
      const auto left = columns_from(2 * x);
      const auto right = columns_from(2 * x + lanes);
      const auto even = hn::BitCast(bytes, hn::ConcatEven(pixels, right, left));
      const auto odd = hn::BitCast(bytes, hn::ConcatOdd(pixels, right, left));
      hn::StoreU(hn::AverageRound(even, odd), bytes, row + x * colour_bytes);
    }
  }
#endif
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(halve);

void ColourPyramid::assign(ColourView frame) {
  views_.assign(1, frame);
  while (std::min(views_.back().width, views_.back().height) >= 2 * min_side_px) {
    halves_.resize(std::max(halves_.size(), views_.size()));
    ColourImage& half = halves_[views_.size() - 1];
    half.resize(views_.back().width / 2, views_.back().height / 2);
    HWY_DYNAMIC_DISPATCH(halve)(views_.back(), half);
    views_.push_back(half.view());
  }
}

}  // namespace feltwork::vision
#endif
