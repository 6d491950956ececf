#include "vision/markers/outline.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vision/markers/outline.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace feltwork::vision::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, Blob::spare_rows>;
using Vector = hn::Vec<Floats>;

// The row with the highest score so far, lane by lane.
struct Leader {
  Vector score;
  Vector row;

  HWY_INLINE void offer(Vector scores, Vector rows, hn::Mask<Floats> real) {
    const auto better = hn::And(real, hn::Gt(scores, score));
    score = hn::IfThenElse(better, scores, score);
    row = hn::IfThenElse(better, rows, row);
  }

  HWY_INLINE int best_row() const {
    const auto is_best = hn::Eq(score, hn::MaxOfLanes(Floats(), score));
    return static_cast<int>(hn::GetLane(hn::MaxOfLanes(Floats(), hn::IfThenElseZero(is_best, row))));
  }
};

// The points of the outline that reach least and furthest in a direction.
HWY_INLINE std::array<Point, 2> extremes(const Blob& blob, Point direction) {
  const Floats d;
  const hn::RebindToSigned<Floats> di;
  const hn::Repartition<std::int16_t, Floats> columns;
  const bool rightward = direction.x > 0;
  const auto dx = hn::Set(d, static_cast<float>(direction.x));
  const auto dy = hn::Set(d, static_cast<float>(direction.y));
  Leader least{hn::Set(d, -INFINITY), hn::Zero(d)};
  Leader most = least;
  for (std::size_t row = 0; row < blob.rows.size(); row += hn::Lanes(d)) {
    const auto extents = hn::BitCast(di, hn::LoadU(columns, &blob.rows[row].begin));
    const auto begins = hn::ConvertTo(d, hn::And(extents, hn::Set(di, UINT16_MAX)));
    const auto ends = hn::ConvertTo(d, hn::ShiftRight<16>(extents));
    const auto rows = hn::Add(hn::Iota(d, 0), hn::Set(d, row));
    const auto real = hn::Lt(rows, hn::Set(d, blob.rows.size()));
    least.offer(hn::Neg(hn::MulAdd(dx, rightward ? begins : ends, hn::Mul(dy, rows))), rows, real);
    most.offer(hn::MulAdd(dx, rightward ? ends : begins, hn::Mul(dy, rows)), rows, real);
  }
  const auto corner = [&](int row, bool right, bool lower) {
    return Point{(right ? blob.rows[row].end : blob.rows[row].begin) - 0.5,
                 blob.top + row + (lower ? 0.5 : -0.5)};
  };
  return {corner(least.best_row(), !rightward, direction.y <= 0),
          corner(most.best_row(), rightward, direction.y > 0)};
}

Point left_of(Point direction) {
  return {direction.y, -direction.x};
}

// Each pair of opposite corners lies furthest from the diagonal through the other pair.
HWY_INLINE Quad quad_from(const Blob& blob, Point first_direction) {
  const auto guess = extremes(blob, first_direction);
  const auto [fourth, second] = extremes(blob, left_of(guess[1] - guess[0]));
  const auto [first, third] = extremes(blob, left_of(fourth - second));
  return {first, second, third, fourth};
}

// A direction square to a side finds no corner, so two are tried.
Quad widest_quad(const Blob& blob) {
  const Quad upright = quad_from(blob, {1, 1});
  const Quad turned = quad_from(blob, {0, 1});
  return signed_area(upright) > signed_area(turned) ? upright : turned;
}

}  // namespace
}  // namespace feltwork::vision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace feltwork::vision {

HWY_EXPORT(widest_quad);

namespace {

constexpr double min_width_px = 4.5;
constexpr double min_area_px = 45;
constexpr double min_corner_sine = 0.25;
constexpr double max_elongation = 10;

// The blob's rows must cover about as much as the quad does, and a marker has light cells within.
constexpr double min_cover = 0.75;
constexpr double max_cover = 1.35;
constexpr double max_dark_share = 0.97;

}  // namespace

bool could_be_marker(const Quad& quad) {
  const double area = signed_area(quad);
  if (!(area >= min_area_px)) {
    return false;
  }
  for (int side = 0; side < 4; ++side) {
    const Point along = side_of(quad, side);
    const Point next = side_of(quad, side + 1);
    const double side_px = length(along);
    if (side_px < min_width_px || side_px * side_px > max_elongation * area ||
        cross(along, next) < min_corner_sine * side_px * length(next)) {
      return false;
    }
  }
  return true;
}

std::optional<Quad> rough_quad(const Blob& blob) {
  int covered_px = 0;
  for (const Extent& row : blob.rows) {
    covered_px += row.end - row.begin;
  }
  if (covered_px < min_area_px || blob.area_px > max_dark_share * covered_px) {
    return std::nullopt;
  }
  const Quad quad = HWY_DYNAMIC_DISPATCH(widest_quad)(blob);
  const double cover = covered_px / signed_area(quad);
  if (cover < min_cover || cover > max_cover || !could_be_marker(quad)) {
    return std::nullopt;
  }
  return quad;
}

}  // namespace feltwork::vision
#endif
