#include "vision/luma.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/luma.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// In 256ths.
constexpr std::uint32_t red_weight = 77;
constexpr std::uint32_t green_weight = 150;
constexpr std::uint32_t blue_weight = 29;

// A lane holds one pixel. Multiplying its halves weighs red and blue together.
template <class Pixels>
HWY_INLINE void convert(Pixels d, const std::uint8_t* rgba, std::uint8_t* grey) {
  const hn::Repartition<std::uint8_t, Pixels> channels;
  const hn::Repartition<std::uint16_t, Pixels> halves;
  const hn::Rebind<std::uint8_t, Pixels> greys;
  const auto pairs = hn::BitCast(halves, hn::LoadU(channels, rgba));
  const auto red_blue = hn::Mul(hn::And(pairs, hn::Set(halves, UINT8_MAX)),
                                hn::BitCast(halves, hn::Set(d, red_weight | blue_weight << 16)));
  const auto green = hn::Mul(hn::ShiftRight<8>(pairs), hn::BitCast(halves, hn::Set(d, green_weight)));
  const auto parts = hn::BitCast(d, hn::Add(red_blue, green));
  hn::StoreU(hn::TruncateTo(greys, hn::ShiftRight<8>(hn::Add(parts, hn::ShiftRight<16>(parts)))), greys,
             grey);
}

void luma_rows(const std::uint8_t* rgba, int stride, GreyImage& grey) {
  const hn::ScalableTag<std::uint32_t> many;
  const int lanes = hn::Lanes(many);
  const int width = grey.width;
  for (int y = 0; y < grey.height; ++y) {
    const std::uint8_t* source = rgba + static_cast<std::ptrdiff_t>(y) * stride;
    std::uint8_t* row = grey.row(y);
    int x = 0;
    for (; x + lanes <= width; x += lanes) {
      convert(many, source + 4 * x, row + x);
    }
    for (; x < width; ++x) {
      convert(hn::CappedTag<std::uint32_t, 1>(), source + 4 * x, row + x);
    }
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(luma_rows);

void luma_from_rgba(const std::uint8_t* rgba, int stride, GreyImage& grey) {
  HWY_DYNAMIC_DISPATCH(luma_rows)(rgba, stride, grey);
}

}  // namespace feltwork::vision
#endif
