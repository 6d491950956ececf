#include "vision/cards/taught/outlines.h"

#include "vision/order.h"

namespace feltwork::vision::taught {
namespace {

// Lengths are in pixels of the level at which edges were found.
constexpr double min_side_px = 16;
constexpr double corner_slack_px = 2.5;
constexpr double snap_reach_px = 1.5;

constexpr double min_corner_sine = 0.65;
constexpr double max_corner_gap_share = 0.3;  // of the longer edge
constexpr std::size_t max_corners = 160;
constexpr double min_facing_cosine = 0.92;
constexpr std::size_t max_facing = 3;
constexpr double max_elongation = 3;
constexpr double overshoot_share = 0.08;    // of a side, by which its edge may be too long
constexpr double telling_edge_share = 0.3;  // of a side: a shorter edge is taken as parallel to the opposite
constexpr double max_foreshortening = 1.9;
constexpr std::array foreshortenings{0.82, 1.0, 1.22};

constexpr int rim_points_a_side = 8;
constexpr int max_dark_rim_points = 6;
constexpr double rim_inset_share = 0.05;  // of the way to the middle
constexpr double dark_share = 0.6;        // of the paper's whiteness

constexpr int max_slid_segments = 24;
constexpr double slide_reach_heights = 1.6;
constexpr double min_slid_widths = 0.18;
constexpr double slide_step_widths = 0.1;
constexpr double rounding_widths = 0.05;  // of a side, lost at each corner

constexpr double snap_reach_widths = 0.02;
constexpr double max_snap_sine = 0.12;

Point meeting(Point a, Point along_a, Point b, Point along_b) {
  return a + cross(b - a, along_b) / cross(along_a, along_b) * along_a;
}

Point unit(Point p) {
  return (1 / length(p)) * p;
}

// The quad whose sides run along these lines.
Quad enclosed_by(const std::array<Segment, 4>& lines) {
  Quad quad;
  for (int corner = 0; corner < 4; ++corner) {
    const Segment& before = lines[(corner + 3) % 4];
    quad[corner] =
        meeting(before.middle(), before.direction, lines[corner].middle(), lines[corner].direction);
  }
  return quad;
}

// Where a short edge runs is known better than which way.
Segment steadied(const Segment& edge, const Segment& opposite, double side_px) {
  return edge.length > telling_edge_share * side_px ? edge : Segment{edge.middle(), -1 * opposite.direction};
}

bool has_paper_rim(const Planes& planes, const Quad& quad, int paper, std::span<const Quad> covers) {
  const Point middle = centre(quad);
  int dark = 0;
  for (int side = 0; side < 4 && dark <= max_dark_rim_points; ++side) {
    for (int step = 0; step < rim_points_a_side; ++step) {
      const Point edge = quad[side] + (step + 0.5) / rim_points_a_side * side_of(quad, side);
      const Point rim = edge + rim_inset_share * (middle - edge);
      dark +=
          planes.box().holds(rim) && planes.paper_near(rim) < dark_share * paper && !is_under(covers, rim);
    }
  }
  return dark <= max_dark_rim_points;
}

int paper_of(const Planes& planes, const Quad& card) {
  int paper = 0;
  for (const Point corner : card) {
    paper = std::max(paper, planes.paper_near(corner + rim_inset_share * (centre(card) - corner)));
  }
  return paper;
}

std::vector<Outline> best_first(std::vector<Outline> outlines) {
  sort_falling(outlines, &Outline::support);
  return outlines;
}

Segment fit_side(std::span<const Segment> segments, Point start, Point side, double reach_px) {
  constexpr double inertia_share = 0.01;  // of the side, which stays where it is
  const double side_px = length(side);
  const Point along = unit(side);
  double seen_px = 0;
  double contrast_sum = 0;
  int paper = 1;
  double weight = inertia_share * side_px;
  Point sum{weight * side_px / 2, 0};  // of the places along the side and the offsets from it
  Point moments{weight * side_px * side_px / 2, 0};
  for (const Segment& segment : segments) {
    const Point middle{dot(along, segment.middle() - start), cross(along, segment.middle() - start)};
    const double sine = cross(along, segment.direction);
    if (std::abs(middle.y) > reach_px || std::abs(sine) > max_snap_sine ||
        dot(along, segment.direction) < 0 || middle.x < 0 || middle.x > side_px) {
      continue;
    }
    const double spread = segment.length * segment.length / 12;
    seen_px += segment.length;
    contrast_sum += segment.length * segment.contrast;
    paper = std::max(paper, segment.paper);
    weight += segment.length;
    sum = sum + segment.length * middle;
    moments = moments + segment.length * (middle.x * middle + spread * Point{1, sine});
  }
  const Point mean = (1 / weight) * sum;
  const Point scatter = moments - mean.x * sum;
  const Stretch to_frame = turn_towards(along);
  const Point direction = unit(to_frame(scatter));
  seen_px = std::min(seen_px, side_px);
  return {start + to_frame(mean) - seen_px / 2 * direction, direction, seen_px, contrast_sum / weight, paper};
}

double perimeter(const Quad& quad) {
  return 2 * (mean_side(quad, 0) + mean_side(quad, 1));
}

}  // namespace

double mean_side(const Quad& quad, int side) {
  return (length(side_of(quad, side)) + length(side_of(quad, side + 2))) / 2;
}

bool is_under(std::span<const Quad> covers, Point point) {
  return std::ranges::any_of(covers, [&](const Quad& cover) { return contains(cover, point); });
}

Quad turned(Quad quad, int corners) {
  std::ranges::rotate(quad, quad.begin() + corners);
  return quad;
}

double distance_between(const Quad& a, const Quad& b) {
  const auto furthest = [&](const Quad& other) {
    double squared = 0;
    for (int corner = 0; corner < 4; ++corner) {
      squared = std::max(squared, dot(a[corner] - other[corner], a[corner] - other[corner]));
    }
    return squared;
  };
  return std::sqrt(std::min(furthest(b), furthest(turned(b, 2)))) / mean_side(a, 0);
}

bool could_be_card(const Quad& quad) {
  constexpr double min_sine = 0.6;
  for (int side = 0; side < 4; ++side) {
    const double side_px = length(side_of(quad, side));
    const double next_px = length(side_of(quad, side + 1));
    const bool is_sound =
        cross(side_of(quad, side), side_of(quad, side + 1)) > min_sine * side_px * next_px &&
        side_px < max_elongation * next_px;
    if (!is_sound) {
      return false;
    }
  }
  return true;
}

struct Outliner::Corner {
  Point place;
  const Segment* arriving;
  const Segment* leaving;

  double arriving_px() const { return length(place - arriving->from); }
  double leaving_px() const { return length(leaving->to() - place); }
  double seen_px() const { return arriving->length + leaving->length; }
  double strength() const { return arriving->strength() * leaving->strength(); }
  int paper() const { return std::min(arriving->paper, leaving->paper); }
};

std::vector<Outliner::Corner> Outliner::corners() const {
  const double slack_px = corner_slack_px * pixel_of(planes_.level);
  std::vector<Corner> found;
  for (const Segment& arriving : segments_) {
    const Point end = arriving.to();
    for (const Segment& leaving : segments_) {
      const double sine = cross(arriving.direction, leaving.direction);
      const double before = cross(leaving.from - end, leaving.direction);
      const double after = cross(arriving.direction, leaving.from - end);
      const double reach =
          (slack_px + max_corner_gap_share * std::max(arriving.length, leaving.length)) * sine;
      const double room = std::min(
          {std::min(before, after) + slack_px, reach - std::max(before, after), sine - min_corner_sine});
      if (room > 0) {
        found.push_back({end + before / sine * arriving.direction, &arriving, &leaving});
      }
    }
  }
  sort_falling(found, &Corner::strength);
  found.resize(std::min(found.size(), max_corners));
  return found;
}

// The edges that could be opposite a side which runs `along` from a corner.
std::vector<const Segment*> Outliner::facing(const Segment& side, Point corner, Point along,
                                             double least_px) const {
  const auto distance_of = [&](const Segment* other) {
    return cross(side.direction, other->middle() - corner);
  };
  least_px = std::max(min_corner_sine * least_px, min_side_px * pixel_of(planes_.level));
  std::vector<const Segment*> found;
  for (const Segment& other : segments_) {
    if (dot(other.direction, side.direction) > -min_facing_cosine) {
      continue;
    }
    const double distance_px = distance_of(&other);
    const double aside_px = dot(other.middle() - corner, along);
    const bool fits = distance_px > least_px && side.length < max_elongation * distance_px &&
                      aside_px > -overshoot_share * distance_px && aside_px < max_elongation * distance_px;
    if (fits) {
      found.push_back(&other);
    }
  }
  sort_falling(found,
               [&](const Segment* other) { return other->strength() / length(other->middle() - corner); });
  found.resize(std::min(found.size(), max_facing));
  return found;
}

void Outliner::offer(const Quad& quad, double seen_px, int paper, std::vector<Outline>& outlines) const {
  const double foreshortening = mean_side(quad, 0) / mean_side(quad, 1) / aspect_;
  if (foreshortening < max_foreshortening && foreshortening > 1 / max_foreshortening && could_be_card(quad) &&
      has_paper_rim(planes_, quad, paper, covers_)) {
    outlines.push_back({quad, std::min(1.0, seen_px / perimeter(quad)) * paper / planes_.whitest});
  }
}

std::vector<Outline> Outliner::of_four_sides() const {
  std::vector<Outline> outlines;
  for (const Corner& corner : corners()) {
    const Segment& first = *corner.leaving;
    const Segment& last = *corner.arriving;
    const auto thirds = facing(first, corner.place, first.direction, corner.arriving_px());
    for (const Segment* second : facing(last, corner.place, -1 * last.direction, corner.leaving_px())) {
      for (const Segment* third : thirds) {
        const Quad quad =
            enclosed_by({first, steadied(*second, last, length(third->middle() - corner.place)),
                         steadied(*third, first, length(second->middle() - corner.place)), last});
        const auto lies_on = [&](const Segment& edge, int side) {
          const Point whole = side_of(quad, side);
          return dot(edge.from - quad[side], whole) > -overshoot_share * dot(whole, whole) &&
                 dot(edge.to() - quad[side], whole) < (1 + overshoot_share) * dot(whole, whole);
        };
        if (lies_on(first, 0) && lies_on(*second, 1) && lies_on(*third, 2) && lies_on(last, 3)) {
          const double seen_px = corner.seen_px() + second->length + third->length;
          offer(quad, seen_px, corner.paper(), outlines);
          offer(turned(quad, 1), seen_px, corner.paper(), outlines);
        }
      }
    }
  }
  return best_first(std::move(outlines));
}

// The side that has none opposite is the base. The card may stand or lie on it, at any of a few slants.
void Outliner::add_three_sided(const Corner& corner, const Segment& third, bool faces_arriving,
                               std::vector<Outline>& outlines) const {
  const Segment& base = faces_arriving ? *corner.leaving : *corner.arriving;
  const Segment& near = faces_arriving ? *corner.arriving : *corner.leaving;
  const Segment far = steadied(third, near, length(third.middle() - corner.place));
  const Segment& rising = faces_arriving ? far : near;
  const Segment& falling = faces_arriving ? near : far;
  const Point start = meeting(falling.middle(), falling.direction, base.from, base.direction);
  const Point end = meeting(rising.middle(), rising.direction, base.from, base.direction);
  const double reached_px =
      std::max(dot(rising.to() - end, rising.direction), dot(start - falling.from, falling.direction));
  for (const int turn : {0, 1}) {
    for (const double foreshortening : foreshortenings) {
      const double side_px = length(end - start) * foreshortening * (turn == 0 ? 1 / aspect_ : aspect_);
      if (reached_px < (1 + overshoot_share) * side_px) {
        const Quad quad{start, end, end + side_px * rising.direction, start - side_px * falling.direction};
        offer(turned(quad, turn), corner.seen_px() + third.length, corner.paper(), outlines);
      }
    }
  }
}

std::vector<Outline> Outliner::of_three_sides() const {
  std::vector<Outline> outlines;
  for (const Corner& corner : corners()) {
    const Segment& first = *corner.leaving;
    const Segment& last = *corner.arriving;
    for (const Segment* third : facing(last, corner.place, -1 * last.direction, corner.leaving_px())) {
      add_three_sided(corner, *third, true, outlines);
    }
    for (const Segment* third : facing(first, corner.place, first.direction, corner.arriving_px())) {
      add_three_sided(corner, *third, false, outlines);
    }
  }
  return best_first(std::move(outlines));
}

// Works on the table's plane, in widths of the card.
void Outliner::slide(const Segment& segment, const Quad& card, std::vector<Outline>& outlines) const {
  const Point size{1, 1 / aspect_};
  const Homography to_frame = between(Box{{}, size}.corners(), card);
  const Homography to_table = inverse(to_frame);
  const Point from = to_table(segment.from);
  const Point edge = to_table(segment.to()) - from;
  const Homography from_edge = to_frame * affine({}, from, turn_towards(unit(edge)));
  for (const int turn : {0, 1}) {
    const Point sides = turn == 0 ? size : Point{size.y, size.x};
    const double play = sides.x - 2 * rounding_widths - length(edge);
    if (!(length(edge) > min_slid_widths) || play < -2 * rounding_widths - overshoot_share) {
      continue;
    }
    const int steps = std::max(0, static_cast<int>(std::ceil(play / slide_step_widths - 0.5)));
    for (int step = 0; step <= steps; ++step) {
      const Point start{-rounding_widths - play * (steps == 0 ? 0.5 : 1.0 * step / steps), 0};
      const Quad quad = mapped(from_edge, Box{start, start + sides}.corners());
      offer(turned(quad, turn), segment.length, segment.paper, outlines);
    }
  }
}

std::vector<Outline> Outliner::beside(std::span<const Quad> cards) const {
  std::vector<Outline> outlines;
  int slid = 0;
  for (const Segment& segment : segments_) {
    const auto heights_from = [&](const Quad& card) {
      return length(segment.middle() - centre(card)) / mean_side(card, 1);
    };
    const auto nearest = std::ranges::min_element(cards, {}, heights_from);
    if (nearest != cards.end() && heights_from(*nearest) < slide_reach_heights &&
        segment.paper > dark_share * paper_of(planes_, *nearest) && slid++ < max_slid_segments) {
      slide(segment, *nearest, outlines);
    }
  }
  for (Outline& outline : outlines) {
    outline = snapped(outline.corners);
  }
  return best_first(std::move(outlines));
}

std::array<Segment, 4> Outliner::edges_of(const Quad& quad) const {
  const double reach_px = snap_reach_px * pixel_of(planes_.level) + snap_reach_widths * mean_side(quad, 0);
  std::array<Segment, 4> edges;
  for (int side = 0; side < 4; ++side) {
    edges[side] = fit_side(segments_, quad[side], side_of(quad, side), reach_px);
  }
  return edges;
}

Outline Outliner::snapped(const Quad& quad) const {
  const std::array<Segment, 4> edges = edges_of(quad);
  const double seen_px = edges[0].length + edges[1].length + edges[2].length + edges[3].length;
  const Quad moved = enclosed_by(edges);
  return {could_be_card(moved) ? moved : quad, seen_px / perimeter(quad)};
}

}  // namespace feltwork::vision::taught
