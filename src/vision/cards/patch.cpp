#include "vision/cards/patch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/cards/patch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "vision/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

// Grey levels that are added to the spread, so that the grain of a blank patch is not blown up.
constexpr float least_spread = 2;

void cut_lanes(ColourView picture, Point origin, Stretch steps, const Tensor& patch) {
  const Floats d;
  const int count = patch.width * patch.height;
  std::array<float, std::size_t{patch_channels} * (largest_patch_px * largest_patch_px + max_lanes)> values;
  for (int pixel = 0; pixel < count; pixel += hn::Lanes(d)) {
    const Vector pixels = hn::Iota(d, pixel);
    const Vector row = hn::Floor(hn::Mul(hn::Add(pixels, all(0.5)), all(1.0 / patch.width)));
    const Vector column = hn::NegMulAdd(row, all(patch.width), pixels);
    const Vector x =
        hn::MulAdd(column, all(steps.across.x), hn::MulAdd(row, all(steps.down.x), all(origin.x)));
    const Vector y =
        hn::MulAdd(column, all(steps.across.y), hn::MulAdd(row, all(steps.down.y), all(origin.y)));
    const Colours seen = bilinear(picture, x, y);
    hn::StoreInterleaved3(seen.red, seen.green, seen.blue, d, &values[pixel * patch_channels]);
  }
  float sum = 0;
  float squares = 0;
  for (int at = 0; at < count * patch_channels; ++at) {
    sum += values[at] - values[0];
    squares += (values[at] - values[0]) * (values[at] - values[0]);
  }
  const float mean = sum / (count * patch_channels);
  const float gain =
      1 / (std::sqrt(std::max(0.F, squares / (count * patch_channels) - mean * mean)) + least_spread);
  const int run = patch.width * patch_channels;
  for (int y = 0; y < patch.height; ++y) {
    std::transform(&values[y * run], &values[y * run] + run, patch.at(0, y),
                   [=, middle = mean + values[0]](float value) { return gain * (value - middle); });
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(cut_lanes);

void cut_patch(const ColourPyramid& pyramid, const Place& place, double index_px, const Tensor& patch) {
  constexpr double tallest_px = 42;  // in the level that it is cut from
  int level = 0;
  while (level + 1 < pyramid.size() && place.height() > tallest_px * (1 << level)) {
    ++level;
  }
  const double scale = 1.0 / (1 << level);
  const Stretch steps = (scale / index_px) * place.axes();
  const Point middle = scale * (place.middle + Point{0.5, 0.5}) - Point{0.5, 0.5};
  const double reach = (patch.width - 1) / 2.0;
  HWY_DYNAMIC_DISPATCH(cut_lanes)(pyramid[level], middle - steps({reach, reach}), steps, patch);
}

}  // namespace feltwork::vision
#endif
