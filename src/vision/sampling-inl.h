// Reads a picture between its pixels, a point a lane. Included once for each of Highway's targets.
#if defined(FELTWORK_VISION_SAMPLING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef FELTWORK_VISION_SAMPLING_INL_H
#undef FELTWORK_VISION_SAMPLING_INL_H
#else
#define FELTWORK_VISION_SAMPLING_INL_H
#endif

#include <hwy/highway.h>

#include "vision/image.h"

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int max_lanes = 16;
using Floats = hn::CappedTag<float, max_lanes>;
using Integers = hn::RebindToSigned<Floats>;
using Vector = hn::Vec<Floats>;

HWY_INLINE Vector all(double value) {
  return hn::Set(Floats(), static_cast<float>(value));
}

template <int Byte>
HWY_INLINE Vector byte_of(hn::Vec<Integers> four_pixels) {
  const auto byte = hn::And(hn::ShiftRight<8 * Byte>(four_pixels), hn::Set(Integers(), UINT8_MAX));
  return hn::ConvertTo(Floats(), byte);
}

HWY_INLINE Vector blend(Vector from, Vector to, Vector share) {
  return hn::MulAdd(hn::Sub(to, from), share, from);
}

// Fetches four bytes a row: those that start at the upper pair of pixels, and those that end at the lower
// pair. So it never reads outside the picture's memory.
HWY_INLINE Vector bilinear(GreyView image, Vector x, Vector y) {
  const Integers di;
  x = hn::Min(hn::IfThenElseZero(hn::Gt(x, all(0)), x), all(image.width - 1));
  y = hn::Min(hn::IfThenElseZero(hn::Gt(y, all(0)), y), all(image.height - 1));
  const auto column = hn::Min(hn::ConvertTo(di, x), hn::Set(di, image.width - 2));
  const auto row = hn::Min(hn::ConvertTo(di, y), hn::Set(di, image.height - 2));
  const auto offset = hn::Add(hn::Mul(row, hn::Set(di, image.stride)), column);
  const auto* pixels = reinterpret_cast<const std::int32_t*>(image.pixels);
  const auto upper = hn::GatherOffset(di, pixels, offset);
  const auto lower = hn::GatherOffset(di, pixels, hn::Add(offset, hn::Set(di, image.stride - 2)));
  const auto across = hn::Sub(x, hn::ConvertTo(Floats(), column));
  const auto down = hn::Sub(y, hn::ConvertTo(Floats(), row));
  return blend(blend(byte_of<0>(upper), byte_of<1>(upper), across),
               blend(byte_of<2>(lower), byte_of<3>(lower), across), down);
}

}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
