// Tries every choice of up to four edges, and takes the one whose outline shows for most of its length.
#include "vision/sketch/page.h"

#include <bit>

#include "vision/geometry/polygon.h"

namespace feltwork::vision::sketch {
namespace {

constexpr double inset_cells = 1.5;
constexpr double least_share_of_frame = 0.06;
constexpr double least_share_of_few = 0.25;  // where one or two sides show
constexpr double gap_cost = 1.2;          // of a length of outline that does not show, against one that does
constexpr double overrun_cost = 0.7;      // of a length that shows beyond a corner
constexpr double shadow_softness = 0.05;  // an edge so much softer than another is likely a shadow's
constexpr double shadow_weight = 0.25;
constexpr double least_side_cells = 12;
constexpr double least_shown_of_few = 0.65;  // of each side, where there are one or two
constexpr double least_shown_of_many = 0.4;
constexpr double corner_cosine = 0.6;     // the most, between sides that meet
constexpr double opposite_cosine = -0.7;  // and between those that face each other
constexpr double table_fall = 0.5;        // an edge with less, and no corner, may be a shadow's
constexpr double deepest_shadow = 0.7;
constexpr double on_line_cells = 1e-6;

using Choice = std::vector<const PageEdge*>;

Ring clipped(const Ring& ring, const Side& side) {
  Ring kept;
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const Point from = ring[index];
    const Point to = ring[(index + 1) % ring.size()];
    const double from_depth = side.depth_of(from);
    const double to_depth = side.depth_of(to);
    if (from_depth >= 0) {
      kept.push_back(from);
    }
    if ((from_depth < 0) != (to_depth < 0)) {
      kept.push_back(from + from_depth / (from_depth - to_depth) * (to - from));
    }
  }
  return kept;
}

Ring visible_part(const Box& frame, const Choice& choice) {
  const Quad corners = frame.corners();
  Ring ring(corners.begin(), corners.end());
  for (const PageEdge* edge : choice) {
    ring = clipped(ring, edge->side);
  }
  return ring;
}

double sharpest_of(const Choice& choice) {
  return std::ranges::max(choice, {}, &PageEdge::sharpness)->sharpness;
}

bool could_be_page(const Choice& choice) {
  bool has_corner = false;
  for (std::size_t first = 0; first < choice.size(); ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      const double cosine = dot(choice[first]->side.inward, choice[second]->side.inward);
      if (std::abs(cosine) > corner_cosine && cosine > opposite_cosine) {
        return false;
      }
      has_corner |= cosine > opposite_cosine;
    }
  }
  const double least_sharpness = (has_corner ? sharpest_of(choice) : 1) - 2 * shadow_softness;
  return std::ranges::all_of(choice, [&](const PageEdge* edge) {
    return edge->fall > deepest_shadow ||
           (edge->sharpness > least_sharpness && (has_corner || edge->fall > table_fall));
  });
}

double merit_of(const Box& frame, const Choice& choice) {
  const Ring ring = visible_part(frame, choice);
  if (signed_area(ring) < (choice.size() > 2 ? least_share_of_frame : least_share_of_few) * frame.area()) {
    return 0;
  }
  const double least_shown = choice.size() > 2 ? least_shown_of_many : least_shown_of_few;
  const double sharpest = sharpest_of(choice);
  double merit = 0;
  for (const PageEdge* edge : choice) {
    std::vector<double> ends;
    for (const Point corner : ring) {
      if (edge->side.depth_of(corner) < on_line_cells) {
        ends.push_back(dot(edge->side.clockwise(), corner));
      }
    }
    if (ends.empty()) {
      return 0;
    }
    const auto [from, to] = std::ranges::minmax(ends);
    const double shown = edge->length_shown(from, to);
    if (shown < std::max(least_side_cells, least_shown * (to - from))) {
      return 0;
    }
    const double weight = edge->sharpness < sharpest - shadow_softness ? shadow_weight : 1;
    const double overrun = edge->length_shown(edge->places.front(), edge->places.back()) - shown;
    merit += weight * shown - gap_cost * (to - from - shown) - overrun_cost * overrun;
  }
  return merit;
}

Choice best_choice(const Box& frame, std::span<const PageEdge> edges) {
  Choice best;
  double most_merit = 0;
  Choice choice;
  for (unsigned set = 1; set < 1U << edges.size(); ++set) {
    choice.clear();
    for (unsigned rest = set; rest != 0; rest &= rest - 1) {
      choice.push_back(&edges[std::countr_zero(rest)]);
    }
    if (const double merit = choice.size() <= 4 && could_be_page(choice) ? merit_of(frame, choice) : 0;
        merit > most_merit) {
      most_merit = merit;
      best = choice;
    }
  }
  return best;
}

// From the top, clockwise. One that does not show lies square to the others, and just beyond all that does.
std::array<Side, 4> four_sides(const Box& frame, const Choice& choice) {
  Point inward = choice.empty() ? Point{0, 1} : choice.front()->side.inward;
  while (inward.y < std::abs(inward.x)) {
    inward = {-inward.y, inward.x};
  }
  std::array<std::optional<Side>, 4> shown;
  std::array<Side, 4> sides;
  for (int index = 0; index < 4; ++index, inward = {-inward.y, inward.x}) {
    sides[index].inward = inward;
    for (const PageEdge* edge : choice) {
      if (dot(edge->side.inward, inward) > -opposite_cosine) {
        shown[index] = edge->side;
      }
    }
  }
  const Ring ring = visible_part(frame, choice);
  for (int index = 0; index < 4; ++index) {
    const std::optional<Side>& opposite = shown[(index + 2) % 4];
    const Point square = opposite ? -1 * opposite->inward : sides[index].inward;
    const Point outermost = std::ranges::min(ring, {}, [&](Point corner) { return dot(square, corner); });
    sides[index] = shown[index].value_or(Side{square, dot(square, outermost)});
  }
  return sides;
}

Quad corners_of(const std::array<Side, 4>& sides) {
  Quad corners;
  for (int index = 0; index < 4; ++index) {
    const Side& a = sides[(index + 3) % 4];
    const Side& b = sides[index];
    corners[index] = 1 / cross(a.inward, b.inward) * (a.offset * b.clockwise() - b.offset * a.clockwise());
  }
  return corners;
}

}  // namespace

double Page::depth_of(Point point, const Box& frame) const {
  double depth = std::min(
      {point.x - frame.low.x, point.y - frame.low.y, frame.high.x - point.x, frame.high.y - point.y});
  for (const Side& side : sides) {
    depth = std::min(depth, side.depth_of(point));
  }
  return depth;
}

std::vector<CellRun> Page::rows(int width, int height, int side_px, int margin) const {
  const double middle = (side_px - 1) / 2.0;
  std::vector<CellRun> runs;
  for (int y = margin; y < height - margin; ++y) {
    double begin = margin;
    double end = width - margin;
    for (const Side& side : sides) {
      const double depth = side.depth_of({middle, y * side_px + middle});
      const double gain = side.inward.x * side_px;
      if (gain > 0) {
        begin = std::max(begin, std::ceil(-depth / gain));
      } else if (gain < 0) {
        end = std::min(end, std::ceil(-depth / gain));
      } else if (depth < 0) {
        end = 0;
      }
    }
    if (begin < end) {
      runs.push_back({y, static_cast<int>(begin), static_cast<int>(end)});
    }
  }
  return runs;
}

Page find_page(const Cells& cells, int width_px, int height_px) {
  const Homography to_pixels = affine({-0.5, -0.5}, {-0.5, -0.5}, cells.side_px * Stretch{});
  const Quad whole = pixel_box(width_px, height_px).corners();
  const Box frame = box_around(mapped(inverse(to_pixels), whole));
  const std::vector<PageEdge> edges = find_page_edges(cells);
  const Choice choice = best_choice(frame, edges);
  Page page{mapped(to_pixels, corners_of(four_sides(frame, choice)))};
  if (!is_convex(page.corners)) {
    page.corners = whole;
  }
  for (const PageEdge* edge : choice) {
    const Point inward = edge->side.inward;
    page.sides.push_back({inward, dot(inward, to_pixels((edge->side.offset + inset_cells) * inward))});
  }
  return page;
}

Page page_within(const Quad& corners) {
  Page page{.corners = corners, .is_given = true};
  for (int index = 0; index < 4; ++index) {
    const Point along = (1 / length(side_of(corners, index))) * side_of(corners, index);
    const Point inward{-along.y, along.x};
    page.sides.push_back({inward, dot(inward, corners[index])});
  }
  return page;
}

}  // namespace feltwork::vision::sketch
