#include "vision/sampling.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/sampling.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "vision/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

static_assert(EdgeCrossings::count % max_lanes == 0);

template <class View>
HWY_INLINE auto sample_through(View image, const Homography& to_image, Vector column, Vector row) {
  const auto product = [&](int first) HWY_ATTR {
    const double* h = &to_image.h[first];
    return hn::MulAdd(all(h[0]), column, hn::MulAdd(all(h[1]), row, all(h[2])));
  };
  const auto scale = hn::Div(all(1), product(6));
  return bilinear(image, hn::Mul(product(0), scale), hn::Mul(product(3), scale));
}

Grid sample_grid_lanes(GreyView image, const Homography& to_image) {
  const Floats d;
  Grid grid;
  for (int place = 0; place < static_cast<int>(grid.values.size()); place += hn::Lanes(d)) {
    const auto places = hn::Iota(Integers(), place);
    const auto column = hn::ConvertTo(d, hn::And(places, hn::Set(Integers(), Grid::pitch - 1)));
    const auto row = hn::Mul(hn::Sub(hn::ConvertTo(d, places), column), all(1.0 / Grid::pitch));
    hn::StoreU(sample_through(image, to_image, column, row), d, &grid.values[place]);
  }
  return grid;
}

void warp_lanes(GreyView image, const Homography& to_image, int taps, GreyImage& result) {
  const Floats d;
  const hn::Rebind<std::uint8_t, Floats> bytes;
  const Homography map = to_image;  // a copy, which the stores below cannot change
  std::vector<std::uint8_t> line(result.width + max_lanes);
  for (int y = 0; y < result.height; ++y) {
    for (int x = 0; x < result.width; x += hn::Lanes(d)) {
      auto sum = all(0);
      for (int tap = 0; tap < taps; ++tap) {
        sum = hn::Add(sum, sample_through(image, map, hn::Iota(d, x), all(y + (tap + 0.5) / taps - 0.5)));
      }
      hn::StoreU(hn::DemoteTo(bytes, hn::NearestInt(hn::Mul(sum, all(1.0 / taps)))), bytes, &line[x]);
    }
    std::copy_n(line.begin(), result.width, result.row(y));
  }
}

// Takes the result as one long row, so that narrow ones fill their vectors too.
void warp_colours(ColourView image, const Homography& to_image, std::array<GreyImage, 3>& result) {
  const Floats d;
  const hn::Rebind<std::uint8_t, Floats> bytes;
  const Homography map = to_image;
  const int width = result[0].width;
  const int count = width * result[0].height;
  for (GreyImage& colour : result) {
    colour.pixels.resize(count + max_lanes);
  }
  for (int pixel = 0; pixel < count; pixel += hn::Lanes(d)) {
    const Vector pixels = hn::Iota(d, pixel);
    const Vector row = hn::Floor(hn::Mul(hn::Add(pixels, all(0.5)), all(1.0 / width)));
    const Colours seen = sample_through(image, map, hn::NegMulAdd(row, all(width), pixels), row);
    hn::StoreU(hn::DemoteTo(bytes, hn::NearestInt(seen.red)), bytes, &result[0].pixels[pixel]);
    hn::StoreU(hn::DemoteTo(bytes, hn::NearestInt(seen.green)), bytes, &result[1].pixels[pixel]);
    hn::StoreU(hn::DemoteTo(bytes, hn::NearestInt(seen.blue)), bytes, &result[2].pixels[pixel]);
  }
  for (GreyImage& colour : result) {
    colour.pixels.resize(count);
  }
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
HWY_EXPORT(warp_lanes);
HWY_EXPORT(warp_colours);
HWY_EXPORT(cross_edge_lanes);

Grid sample_grid(GreyView image, const Homography& to_image) {
  return HWY_DYNAMIC_DISPATCH(sample_grid_lanes)(image, to_image);
}

void warp(GreyView image, const Homography& to_image, int taps, GreyImage& result) {
  HWY_DYNAMIC_DISPATCH(warp_lanes)(image, to_image, taps, result);
}

void warp(ColourView image, const Homography& to_image, std::array<GreyImage, 3>& result) {
  HWY_DYNAMIC_DISPATCH(warp_colours)(image, to_image, result);
}

EdgeCrossings cross_edge(GreyView image, const EdgeSearch& search) {
  return HWY_DYNAMIC_DISPATCH(cross_edge_lanes)(image, search);
}

}  // namespace feltwork::vision
#endif
