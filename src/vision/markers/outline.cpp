#include "vision/markers/outline.h"

#include <algorithm>

namespace feltwork::vision {
namespace {

constexpr double min_width_px = 4.5;
constexpr double min_area_px = 45;
constexpr double min_corner_sine = 0.25;
constexpr double max_elongation = 10;

// The blob's rows must cover about as much as the quad does, and a marker has light cells within.
constexpr double min_cover = 0.75;
constexpr double max_cover = 1.35;
constexpr double max_dark_share = 0.97;

// The points of the outline that reach least and furthest in a direction.
std::array<Point, 2> extremes(const Blob& blob, Point direction) {
  const auto dx = static_cast<float>(direction.x);
  const auto dy = static_cast<float>(direction.y);
  const auto near_end = dx > 0 ? &Extent::begin : &Extent::end;
  const auto far_end = dx > 0 ? &Extent::end : &Extent::begin;
  float least = INFINITY;
  float most = -INFINITY;
  int least_row = 0;
  int most_row = 0;
  for (int row = 0; row < static_cast<int>(blob.rows.size()); ++row) {
    const float near = dx * (blob.rows[row].*near_end) + dy * row;
    const float far = dx * (blob.rows[row].*far_end) + dy * row;
    least_row = near < least ? row : least_row;
    most_row = far > most ? row : most_row;
    least = std::min(least, near);
    most = std::max(most, far);
  }
  const double half_row = dy > 0 ? 0.5 : -0.5;
  return {Point{blob.rows[least_row].*near_end - 0.5, blob.top + least_row - half_row},
          Point{blob.rows[most_row].*far_end - 0.5, blob.top + most_row + half_row}};
}

Point left_of(Point direction) {
  return {direction.y, -direction.x};
}

// Each pair of opposite corners lies furthest from the diagonal through the other pair.
Quad widest_quad(const Blob& blob, Point first_direction) {
  const auto guess = extremes(blob, first_direction);
  const auto [fourth, second] = extremes(blob, left_of(guess[1] - guess[0]));
  const auto [first, third] = extremes(blob, left_of(fourth - second));
  return {first, second, third, fourth};
}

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
  // A direction square to a side finds no corner, so two are tried.
  const Quad upright = widest_quad(blob, {1, 1});
  const Quad turned = widest_quad(blob, {0, 1});
  const Quad& quad = signed_area(upright) > signed_area(turned) ? upright : turned;
  const double cover = covered_px / signed_area(quad);
  if (cover < min_cover || cover > max_cover || !could_be_marker(quad)) {
    return std::nullopt;
  }
  return quad;
}

}  // namespace feltwork::vision
