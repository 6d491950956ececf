// Reads a picture between its pixels, a point a lane. Included once for each of Highway's targets.
#if defined(FELTWORK_VISION_SAMPLING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef FELTWORK_VISION_SAMPLING_INL_H
#undef FELTWORK_VISION_SAMPLING_INL_H
#else
#define FELTWORK_VISION_SAMPLING_INL_H
#endif

#include <hwy/highway.h>

#include "vision/colour.h"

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

// The four pixels round each point, or the nearest four: where the first of them is, and how far past it the
// point lies.
struct Neighbours {
  hn::Vec<Integers> offset;
  Vector across;
  Vector down;

  HWY_INLINE Vector mix(Vector top_left, Vector top_right, Vector bottom_left, Vector bottom_right) const {
    return blend(blend(top_left, top_right, across), blend(bottom_left, bottom_right, across), down);
  }
};

template <int PixelBytes, class View>
HWY_INLINE Neighbours neighbours(View image, Vector x, Vector y) {
  const Integers di;
  x = hn::Min(hn::IfThenElseZero(hn::Gt(x, all(0)), x), all(image.width - 1));
  y = hn::Min(hn::IfThenElseZero(hn::Gt(y, all(0)), y), all(image.height - 1));
  const auto column = hn::Min(hn::ConvertTo(di, x), hn::Set(di, image.width - 2));
  const auto row = hn::Min(hn::ConvertTo(di, y), hn::Set(di, image.height - 2));
  return {hn::Add(hn::Mul(row, hn::Set(di, image.stride)), hn::Mul(column, hn::Set(di, PixelBytes))),
          hn::Sub(x, hn::ConvertTo(Floats(), column)), hn::Sub(y, hn::ConvertTo(Floats(), row))};
}

HWY_INLINE hn::Vec<Integers> four_bytes(const std::uint8_t* pixels, const Neighbours& round, int further) {
  const auto offset = hn::Add(round.offset, hn::Set(Integers(), further));
  return hn::GatherOffset(Integers(), reinterpret_cast<const std::int32_t*>(pixels), offset);
}

// Fetches four bytes a row: those that start at the upper pair of pixels, and those that end at the lower
// pair. So it never reads outside the picture's memory.
HWY_INLINE Vector bilinear(GreyView image, Vector x, Vector y) {
  const Neighbours round = neighbours<1>(image, x, y);
  const auto upper = four_bytes(image.pixels, round, 0);
  const auto lower = four_bytes(image.pixels, round, image.stride - 2);
  return round.mix(byte_of<0>(upper), byte_of<1>(upper), byte_of<2>(lower), byte_of<3>(lower));
}

struct Colours {
  Vector red;
  Vector green;
  Vector blue;
};

HWY_INLINE Colours bilinear(ColourView image, Vector x, Vector y) {
  const Neighbours round = neighbours<colour_bytes>(image, x, y);
  const auto a = four_bytes(image.pixels, round, 0);
  const auto b = four_bytes(image.pixels, round, colour_bytes);
  const auto c = four_bytes(image.pixels, round, image.stride);
  const auto d = four_bytes(image.pixels, round, image.stride + colour_bytes);
  return {round.mix(byte_of<0>(a), byte_of<0>(b), byte_of<0>(c), byte_of<0>(d)),
          round.mix(byte_of<1>(a), byte_of<1>(b), byte_of<1>(c), byte_of<1>(d)),
          round.mix(byte_of<2>(a), byte_of<2>(b), byte_of<2>(c), byte_of<2>(d))};
}

}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
