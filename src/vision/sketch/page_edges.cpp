// A Hough transform, in which each point votes only near its own direction.
#include "vision/sketch/page_edges.h"

#include <numbers>
#include <numeric>
#include <optional>
#include <span>
#include <string>

#include "vision/masks.h"
#include "vision/order.h"

namespace feltwork::vision::sketch {
namespace {

constexpr int margin_cells = 1;
constexpr int wide_cells = 3;
constexpr double least_fall = 0.1;
constexpr int least_fall_levels = 6;
constexpr double least_sharpness = 0.55;  // the fall over two cells, against that over six

constexpr int directions = 120;
constexpr int direction_doubt = 2;
constexpr double offset_step_cells = 2;
constexpr int least_votes = 10;
constexpr std::size_t most_edges = 9;
constexpr double least_agreement = 0.85;  // the cosine between a point's direction and its line's
constexpr double curl_cells = 2.5;        // how far a page's edge may stray from a line
constexpr double fitting_cells = 1.2;

struct EdgePoint {
  Point place;
  Point inward;
  double sharpness = 0;
  double fall = 0;
  int direction = 0;
};

// Wood and cloth may be as bright as paper in one colour, but not in all three.
GreyImage whiteness_of(const Cells& cells) {
  GreyImage white = cells.planes[0];
  for (const GreyImage& plane : std::span(cells.planes).subspan(1)) {
    combine(white, plane, [](std::uint8_t a, std::uint8_t b) { return std::min(a, b); });
  }
  return white;
}

void add_if_edge(GreyView white, int x, int y, std::vector<EdgePoint>& points) {
  const std::uint8_t* here = white.row(y) + x;
  const int down = white.stride;
  const int rightward =
      here[1 - down] + 2 * here[1] + here[1 + down] - here[-1 - down] - 2 * here[-1] - here[down - 1];
  const int downward =
      here[down - 1] + 2 * here[down] + here[down + 1] - here[-1 - down] - 2 * here[-down] - here[1 - down];
  const bool is_upright = std::abs(rightward) > std::abs(downward);
  const int sign = (is_upright ? rightward : downward) > 0 ? 1 : -1;
  const int place = is_upright ? x : y;
  const int last = (is_upright ? white.width : white.height) - 1;
  const auto across = [&](int steps) -> int {
    return here[(std::clamp(place + sign * steps, 0, last) - place) * (is_upright ? 1 : down)];
  };
  const int rise = across(1) - across(-1);
  const int before = across(0) - across(-2);
  const int after = across(2) - across(0);
  if (rise <= before || rise < after || rise < least_fall_levels || rise < least_fall * across(1)) {
    return;
  }
  const double sharpness =
      static_cast<double>(rise) / std::max(rise, across(wide_cells) - across(-wide_cells));
  if (sharpness < least_sharpness || (rightward == 0 && downward == 0)) {
    return;
  }
  const Point slope{static_cast<double>(rightward), static_cast<double>(downward)};
  const double shift = sign * 0.5 * (after - before) / (2 * rise - before - after);
  const double turns =
      std::atan2(static_cast<float>(downward), static_cast<float>(rightward)) / (2 * std::numbers::pi) + 1;
  points.push_back({{x + (is_upright ? shift : 0), y + (is_upright ? 0 : shift)},
                    (1 / length(slope)) * slope,
                    sharpness,
                    1 - across(-2) / std::max<double>(across(2), 1),
                    static_cast<int>(std::lround(turns * directions))});
}

std::vector<EdgePoint> edge_points(GreyView white) {
  std::vector<EdgePoint> points;
  const auto gap = [](std::uint8_t a, std::uint8_t b) -> std::uint8_t {
    return std::max(a, b) - std::min(a, b);
  };
  std::string is_steep(white.width, 0);
  for (int y = margin_cells; y < white.height - margin_cells; ++y) {
    const std::uint8_t* row = white.row(y);
    char* flags = is_steep.data();
    for (int x = margin_cells; x < white.width - margin_cells; ++x) {
      const std::uint8_t rise =
          std::max(gap(row[x + 1], row[x - 1]), gap(row[x + white.stride], row[x - white.stride]));
      flags[x] = static_cast<char>(rise >= std::max<std::uint8_t>(least_fall_levels, row[x] / 16));
    }
    for (auto x = is_steep.find(1); x != std::string::npos; x = is_steep.find(1, x + 1)) {
      add_if_edge(white, static_cast<int>(x), y, points);
    }
  }
  return points;
}

class Ballot {
 public:
  explicit Ballot(double reach_cells)
      : reach_(reach_cells),
        offsets_(static_cast<int>(2 * reach_cells / offset_step_cells) + 1),
        votes_(std::size_t{directions} * offsets_) {
    for (int direction = 0; direction < directions; ++direction) {
      const double angle = 2 * std::numbers::pi * direction / directions;
      inwards_[direction] = {std::cos(angle), std::sin(angle)};
    }
  }

  void cast(const EdgePoint& point, int votes) {
    for (int near = -direction_doubt; near <= direction_doubt; ++near) {
      const int direction = (point.direction + near) % directions;
      const int offset =
          static_cast<int>((dot(inwards_[direction], point.place) + reach_) / offset_step_cells);
      votes_[direction * offsets_ + offset] += votes;
    }
  }

  // The line with most votes, if it has enough. It stands no more.
  std::optional<Side> take_winner() {
    std::int16_t most = least_votes - 1;
    std::span<const std::int16_t> leading;
    for (int direction = 0; direction < directions; ++direction) {
      const auto row = std::span(votes_).subspan(direction * offsets_, offsets_);
      const auto greater = [](std::int16_t a, std::int16_t b) { return std::max(a, b); };
      if (const std::int16_t best = std::accumulate(row.begin(), row.end(), most, greater); best > most) {
        most = best;
        leading = row;
      }
    }
    if (leading.empty()) {
      return std::nullopt;
    }
    const auto winner = static_cast<int>(&*std::ranges::find(leading, most) - votes_.data());
    votes_[winner] = 0;
    return Side{inwards_[winner / offsets_], (winner % offsets_ + 0.5) * offset_step_cells - reach_};
  }

 private:
  double reach_;
  int offsets_;
  std::vector<std::int16_t> votes_;
  std::array<Point, directions> inwards_;
};

bool lies_on(const Side& side, const EdgePoint& point, double tolerance) {
  return std::abs(side.depth_of(point.place)) < tolerance && dot(side.inward, point.inward) > least_agreement;
}

// By least squares, in the frame of the line so far.
Side refitted(const Side& side, std::span<const EdgePoint> points, double tolerance) {
  double count = 0;
  Point sum;
  Point moments;
  for (const EdgePoint& point : points) {
    if (lies_on(side, point, tolerance)) {
      const Point local{dot(side.clockwise(), point.place), side.depth_of(point.place)};
      count += 1;
      sum = sum + local;
      moments = moments + local.x * local;
    }
  }
  const Point spread = count * moments - sum.x * sum;
  if (spread.x <= count) {
    return side;
  }
  const Point inward = side.inward - spread.y / spread.x * side.clockwise();
  const Point middle = sum.x / count * side.clockwise() + (sum.y / count + side.offset) * side.inward;
  return {(1 / length(inward)) * inward, dot(inward, middle) / length(inward)};
}

}  // namespace

// There is a point in each row of an upright edge, and in each column of a level one.
double PageEdge::length_shown(double from, double to) const {
  const auto count = std::ranges::upper_bound(places, to) - std::ranges::lower_bound(places, from);
  return std::min(to - from, count / std::max(std::abs(side.inward.x), std::abs(side.inward.y)));
}

std::vector<PageEdge> find_page_edges(const Cells& cells) {
  std::vector<EdgePoint> points = edge_points(whiteness_of(cells).view());
  Ballot ballot(std::hypot(cells.width(), cells.height()));
  for (const EdgePoint& point : points) {
    ballot.cast(point, 1);
  }
  std::vector<PageEdge> edges;
  for (std::optional<Side> side; edges.size() < most_edges && (side = ballot.take_winner());) {
    for (const double tolerance : {curl_cells, curl_cells, fitting_cells}) {
      side = refitted(*side, points, tolerance);
    }
    PageEdge& edge = edges.emplace_back(PageEdge{*side});
    std::erase_if(points, [&](const EdgePoint& point) {
      if (!lies_on(edge.side, point, curl_cells)) {
        return false;
      }
      ballot.cast(point, -1);
      edge.places.push_back(dot(edge.side.clockwise(), point.place));
      edge.sharpness += (point.sharpness - edge.sharpness) / static_cast<double>(edge.places.size());
      edge.fall += (point.fall - edge.fall) / static_cast<double>(edge.places.size());
      return true;
    });
    sort_rising(edge.places);
  }
  return edges;
}

}  // namespace feltwork::vision::sketch
