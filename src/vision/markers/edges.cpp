#include "vision/markers/edges.h"

#include <algorithm>

#include "vision/markers/outline.h"
#include "vision/sampling.h"

namespace feltwork::vision {
namespace {

constexpr int crossing_count = EdgeCrossings::count;
constexpr double reach_cells = 0.8;
constexpr double min_reach_px = 1.5;
constexpr double corner_clearance_px = 1.5;  // blur rounds the corners
constexpr double max_clearance_share = 0.2;
constexpr float min_contrast = 6;    // grey levels
constexpr float stray_reach = 0.25;  // a crossing this far from the line counts half
constexpr int min_crossings = 6;
constexpr double max_cut_cells = 0.25;

using Weights = std::array<float, crossing_count>;

// The crossings' offset, as a linear function of their number.
struct Trend {
  float first = 0;
  float slope = 0;

  float at(int crossing) const { return first + slope * crossing; }
};

struct Side {
  Point start;
  Point direction;
  float margin = 0;  // 0 when the side lies along the rim of the frame
  float dimmest_margin = UINT8_MAX;
  double roughness_px = 0;
};

Trend fit_trend(const EdgeCrossings& crossings, const Weights& weights) {
  float total = 0;
  float sum_x = 0;
  float sum_xx = 0;
  float sum_y = 0;
  float sum_xy = 0;
  for (int i = 0; i < crossing_count; ++i) {
    total += weights[i];
    sum_x += weights[i] * i;
    sum_xx += weights[i] * i * i;
    sum_y += weights[i] * crossings.offset[i];
    sum_xy += weights[i] * i * crossings.offset[i];
  }
  const float slope = (total * sum_xy - sum_x * sum_y) / (total * sum_xx - sum_x * sum_x);
  return {(sum_y - slope * sum_x) / total, slope};
}

Trend fit_trend_without_strays(const EdgeCrossings& crossings, Weights weights) {
  const Trend rough = fit_trend(crossings, weights);
  for (int i = 0; i < crossing_count; ++i) {
    const float stray = (crossings.offset[i] - rough.at(i)) / stray_reach;
    weights[i] /= 1 + stray * stray * stray * stray;
  }
  return fit_trend(crossings, weights);
}

bool in_frame(GreyView image, Point p) {
  return p.x >= 0 && p.y >= 0 && p.x <= image.width - 1 && p.y <= image.height - 1;
}

// A side along the rim of the frame shows no edge, and may lie further out. The white cells next to the
// border tell: they start one cell in only if the border is whole.
bool border_is_whole(GreyView image, EdgeSearch side, double cell_px) {
  const Point inward = (-cell_px / length(side.reach)) * side.reach;
  const EdgeCrossings inner = cross_edge(image, {side.first + inward, side.spacing, reach_cells * inward});
  const float strongest = std::ranges::max(inner.contrast);
  double total = 0;
  double moment = 0;
  for (int i = 0; i < crossing_count; ++i) {
    const float weight = inner.contrast[i] > strongest / 2 ? inner.contrast[i] : 0;
    total += weight;
    moment += weight * inner.offset[i];
  }
  return total > 0 && -reach_cells * moment / total < max_cut_cells;
}

std::optional<Side> fit_side(GreyView image, Point from, Point along, double reach_px, double cell_px) {
  const double side_px = length(along);
  const Point outward = (1 / side_px) * Point{along.y, -along.x};
  const double clearance = std::min(max_clearance_share, std::max(corner_clearance_px, reach_px) / side_px);
  const EdgeSearch search{from + clearance * along, (1 - 2 * clearance) / (crossing_count - 1) * along,
                          reach_px * outward};
  const EdgeCrossings crossings = cross_edge(image, search);
  Weights weights;
  int usable = 0;
  int hidden = 0;
  for (int i = 0; i < crossing_count; ++i) {
    const bool seen = in_frame(image, search.first + i * search.spacing + outward);
    weights[i] = seen && crossings.contrast[i] >= min_contrast ? crossings.contrast[i] : 0;
    usable += weights[i] > 0;
    hidden += !seen;
  }
  if (usable < min_crossings) {
    const bool on_rim = usable + hidden >= min_crossings && border_is_whole(image, search, cell_px);
    return on_rim ? std::optional(Side{from, along}) : std::nullopt;
  }
  const Trend trend = fit_trend_without_strays(crossings, weights);
  Side side{search.first + trend.first * search.reach, search.spacing + trend.slope * search.reach};
  for (int i = 0; i < crossing_count; ++i) {
    if (weights[i] > 0) {
      side.margin += crossings.light[i];
      side.dimmest_margin = std::min(side.dimmest_margin, crossings.light[i]);
      side.roughness_px += std::abs(crossings.offset[i] - trend.at(i));
    }
  }
  side.margin /= usable;
  side.roughness_px *= reach_px / usable;
  return side;
}

Point meeting(const Side& a, const Side& b) {
  return a.start + cross(b.start - a.start, b.direction) / cross(a.direction, b.direction) * a.direction;
}

}  // namespace

std::optional<FittedQuad> fit_edges(GreyView image, const Quad& quad, int cells, double max_reach_px) {
  std::array<Side, 4> sides;
  FittedQuad fitted{.dimmest_margin = UINT8_MAX};
  float brightest = 0;
  for (int index = 0; index < 4; ++index) {
    const Point along = side_of(quad, index);
    const double cell_px = signed_area(quad) / length(along) / cells;
    const double reach_px = std::clamp(reach_cells * cell_px, min_reach_px, max_reach_px);
    const auto side = fit_side(image, quad[index], along, reach_px, cell_px);
    if (!side) {
      return std::nullopt;
    }
    sides[index] = *side;
    brightest = std::max(brightest, side->margin);
    fitted.dimmest_margin = std::min(fitted.dimmest_margin, side->dimmest_margin);
    fitted.roughness += side->roughness_px / cell_px / 4;
  }
  for (int index = 0; index < 4; ++index) {
    fitted.corners[index] = meeting(sides[(index + 3) % 4], sides[index]);
    fitted.margin[index] = sides[index].margin > 0 ? sides[index].margin : brightest;
  }
  return brightest > 0 && could_be_marker(fitted.corners) ? std::optional(fitted) : std::nullopt;
}

}  // namespace feltwork::vision
