#include "vision/sampling.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/sampling.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, EdgeCrossings::count>;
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

Grid sample_grid_lanes(GreyView image, const Homography& to_image) {
  const Floats d;
  Grid grid;
  for (int place = 0; place < static_cast<int>(grid.values.size()); place += hn::Lanes(d)) {
    const auto places = hn::Iota(Integers(), place);
    const auto column = hn::ConvertTo(d, hn::And(places, hn::Set(Integers(), Grid::pitch - 1)));
    const auto row = hn::Mul(hn::Sub(hn::ConvertTo(d, places), column), all(1.0 / Grid::pitch));
    const auto product = [&](int first) HWY_ATTR {
      const double* h = &to_image.h[first];
      return hn::MulAdd(all(h[0]), column, hn::MulAdd(all(h[1]), row, all(h[2])));
    };
    const auto scale = hn::Div(all(1), product(6));
    hn::StoreU(bilinear(image, hn::Mul(product(0), scale), hn::Mul(product(3), scale)), d,
               &grid.values[place]);
  }
  return grid;
}

// The edge lies at the centre of the rises in grey along the line, each weighed by its square.
EdgeCrossings cross_edge_lanes(GreyView image, const EdgeSearch& search) {
  constexpr int steps = 6;
  constexpr double step = 2.0 / steps;
  const Floats d;
  EdgeCrossings crossings;
  for (int line = 0; line < EdgeCrossings::count; line += hn::Lanes(d)) {
    const auto lines = hn::Iota(d, line);
    const Point dark_end = search.first - search.reach;
    auto x = hn::MulAdd(lines, all(search.spacing.x), all(dark_end.x));
    auto y = hn::MulAdd(lines, all(search.spacing.y), all(dark_end.y));
    auto grey = bilinear(image, x, y);
    auto gained = all(0);
    auto weight = all(1e-3);
    auto moment = all(0);
    auto light = all(0);
    for (int taken = 0; taken < steps; ++taken) {
      x = hn::Add(x, all(step * search.reach.x));
      y = hn::Add(y, all(step * search.reach.y));
      const auto next = bilinear(image, x, y);
      const auto rise = hn::ZeroIfNegative(hn::Sub(next, grey));
      const auto square = hn::Mul(rise, rise);
      gained = hn::Add(gained, rise);
      weight = hn::Add(weight, square);
      moment = hn::MulAdd(square, all((taken + 0.5) * step - 1), moment);
      light = 2 * taken < steps ? light : hn::Max(light, next);
      grey = next;
    }
    hn::StoreU(hn::Div(moment, weight), d, &crossings.offset[line]);
    hn::StoreU(gained, d, &crossings.contrast[line]);
    hn::StoreU(light, d, &crossings.light[line]);
  }
  return crossings;
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(sample_grid_lanes);
HWY_EXPORT(cross_edge_lanes);

Grid sample_grid(GreyView image, const Homography& to_image) {
  return HWY_DYNAMIC_DISPATCH(sample_grid_lanes)(image, to_image);
}

EdgeCrossings cross_edge(GreyView image, const EdgeSearch& search) {
  return HWY_DYNAMIC_DISPATCH(cross_edge_lanes)(image, search);
}

}  // namespace feltwork::vision
#endif
