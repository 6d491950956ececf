#include "vision/head/cutting.h"

#include "vision/targets/pyramid.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/head/cutting.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "vision/sampling-inl.h"

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

constexpr int channels = 3;
constexpr double white = 255;
constexpr double most_gain = 24;
constexpr double wanted_brightness = 0.4;  // of white

struct Points {
  Vector x;
  Vector y;
};

HWY_INLINE Points points_of(const HeadCutter::Lattice& lattice, int column, int row) {
  const Point start = lattice.first + lattice.steps({0, 1.0 * row});
  const Vector columns = hn::Iota(Floats(), column);
  return {hn::MulAdd(columns, all(lattice.steps.across.x), all(start.x)),
          hn::MulAdd(columns, all(lattice.steps.across.y), all(start.y))};
}

// Red counts for more than the eye gives it, since dark skin has most of its light there.
HWY_INLINE Vector brightness_of(const Colours& colours) {
  return hn::MulAdd(hn::Add(colours.red, colours.green), all(0.4), hn::Mul(colours.blue, all(0.2)));
}

HWY_INLINE auto is_within(Vector value, double middle, double reach) {
  return hn::Lt(hn::Abs(hn::Sub(value, all(middle))), all(reach));
}

HWY_INLINE double sum_of(Vector values) {
  return hn::GetLane(hn::SumOfLanes(Floats(), values));
}

void cut_grey_lanes(const HeadCutter::Lattice& lattice, int side_px, float* grey) {
  for (int row = 0; row < side_px; ++row) {
    for (int column = 0; column < side_px; column += hn::Lanes(Floats())) {
      const auto [x, y] = points_of(lattice, column, row);
      hn::StoreU(brightness_of(bilinear(lattice.picture, x, y)), Floats(), grey + row * side_px + column);
    }
  }
}

// Gives the mean brightness of the metered part, as a share of white.
double cut_levels(const HeadCutter::Lattice& lattice, double metered, const Tensor& colours) {
  const Floats d;
  const ColourView picture = lattice.picture;
  const double middle = (colours.width - 1) / 2.0;
  const double reach = metered * colours.width / 2;
  Vector sum = all(0);
  Vector count = all(0);
  for (int row = 0; row < colours.height; ++row) {
    const Vector counts = all(std::abs(row - middle) < reach ? 1 : 0);
    for (int column = 0; column < colours.width; column += hn::Lanes(d)) {
      const auto [x, y] = points_of(lattice, column, row);
      const auto is_inside = hn::And(is_within(x, (picture.width - 1) / 2.0, picture.width / 2.0),
                                     is_within(y, (picture.height - 1) / 2.0, picture.height / 2.0));
      Colours seen{all(0), all(0), all(0)};
      if (!hn::AllFalse(d, is_inside)) {
        const Colours all_seen = bilinear(picture, x, y);
        seen = {hn::IfThenElseZero(is_inside, all_seen.red), hn::IfThenElseZero(is_inside, all_seen.green),
                hn::IfThenElseZero(is_inside, all_seen.blue)};
      }
      hn::StoreInterleaved3(seen.red, seen.green, seen.blue, d, colours.at(column, row));
      const Vector weight =
          hn::IfThenElseZero(hn::And(is_inside, is_within(hn::Iota(d, column), middle, reach)), counts);
      sum = hn::MulAdd(weight, brightness_of(seen), sum);
      count = hn::Add(count, weight);
    }
  }
  return sum_of(sum) / std::max(1.0, sum_of(count)) / white;
}

// The curve has the gain as its slope at black, and leaves white alone, so a lamp behind a face clips
// nothing.
void cut_colours_lanes(const HeadCutter::Lattice& lattice, double metered, const Tensor& colours) {
  const double brightness = std::max(cut_levels(lattice, metered, colours), 1 / white);
  const double gain = std::clamp(
      wanted_brightness * (1 - brightness) / (brightness * (1 - wanted_brightness)), 1.0, most_gain);
  for (int row = 0; row < colours.height; ++row) {
    float* values = colours.at(0, row);
    for (int at = 0; at < colours.width * channels; at += hn::Lanes(Floats())) {
      const Vector level = hn::LoadU(Floats(), values + at);
      const Vector raised = hn::Div(level, hn::MulAdd(level, all(gain - 1), all(white)));
      hn::StoreU(hn::MulSub(raised, all(2 * gain), all(1)), Floats(), values + at);
    }
  }
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {
namespace {

HWY_EXPORT(cut_grey_lanes);
HWY_EXPORT(cut_colours_lanes);

// A part starts at a multiple of this, so that its halvings average the same pixels from frame to frame.
constexpr int grain_px = 32;
constexpr int coarsest_level = 12;

// Its first pixel along one side of the frame, and how many it has.
std::pair<int, int> span_of(double low, double high, int side_px) {
  const int first =
      static_cast<int>(std::clamp<double>(low, 0, side_px - HeadCutter::min_side_px)) / grain_px * grain_px;
  const int end =
      static_cast<int>(std::clamp<double>(high + grain_px, first + HeadCutter::min_side_px, side_px));
  return {first, end - first};
}

}  // namespace

void HeadCutter::assign(ColourView frame, const HeadBox& reach) {
  const Box box = box_around(reach.corners());
  const auto [left, width] = span_of(box.low.x, box.high.x, frame.width);
  const auto [top, height] = span_of(box.low.y, box.high.y, frame.height);
  corner_ = {1.0 * left, 1.0 * top};
  pyramid_.assign({frame.row(top) + left * colour_bytes, width, height, frame.stride});
}

int HeadCutter::level_for(const HeadBox& box, int side_px) {
  constexpr double longest_step_px = 1.6;
  int level = 0;
  while (level < coarsest_level && box.size() > longest_step_px * side_px * pixel_of(level)) {
    ++level;
  }
  return level;
}

HeadCutter::Lattice HeadCutter::lattice(const HeadBox& box, int side_px, int level) const {
  level = std::min(level, pyramid_.size() - 1);
  const Stretch steps = (1 / (pixel_of(level) * side_px)) * box.axes();
  const double reach = (side_px - 1) / 2.0;
  return {pyramid_[level], to_level(box.middle - corner_, level) - steps({reach, reach}), steps};
}

void HeadCutter::cut_grey(const HeadBox& box, int side_px, int level, std::span<float> grey) const {
  HWY_DYNAMIC_DISPATCH(cut_grey_lanes)(lattice(box, side_px, level), side_px, grey.data());
}

void HeadCutter::cut_colours(const HeadBox& box, double metered, const Tensor& colours) const {
  const Lattice points = lattice(box, colours.width, level_for(box, colours.width));
  HWY_DYNAMIC_DISPATCH(cut_colours_lanes)(points, metered, colours);
}

}  // namespace feltwork::vision
#endif
