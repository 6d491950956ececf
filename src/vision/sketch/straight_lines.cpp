#include "vision/sketch/straight_lines.h"

#include <numbers>

namespace feltwork::vision::sketch {
namespace {

constexpr int directions = 64;
constexpr int rough_step = 4;            // of the directions
constexpr double rough_share = 1.0 / 8;  // of the reach
constexpr int samples = 12;
constexpr int most_misses = 2;
constexpr int typical_rank = 8;
constexpr double least_share = 0.4;     // of a line's strength, that all its points have
constexpr double flank_share = 0.6;     // that the paper beside it stays under
constexpr double crossing_share = 1.5;  // a stronger point is a stroke's
constexpr int most_steps_unseen = 8;
constexpr double steering = 0.3;  // how much of a point's distance from the line corrects the line

int strength_at(GreyView strength, Point point) {
  const auto x = static_cast<int>(point.x + 0.5);  // NOLINT(bugprone-incorrect-roundings): below 0 is outside
  const auto y = static_cast<int>(point.y + 0.5);  // NOLINT(bugprone-incorrect-roundings)
  return x >= 0 && x < strength.width && y >= 0 && y < strength.height ? strength.row(y)[x] : 0;
}

// The strength at a point, and a pixel to either side of the line.
std::array<int, 3> across(GreyView strength, Point point, Point along) {
  const Point aside{-along.y, along.x};
  return {strength_at(strength, point - aside), strength_at(strength, point),
          strength_at(strength, point + aside)};
}

const std::array<Point, directions>& half_turn() {
  static const auto all = [] {
    std::array<Point, directions> turn;
    for (int index = 0; index < directions; ++index) {
      turn[index] = {std::cos(std::numbers::pi * index / directions),
                     std::sin(std::numbers::pi * index / directions)};
    }
    return turn;
  }();
  return all;
}

int rough_direction(GreyView strength, Point pixel, double radius_px) {
  int best = 0;
  int best_sum = 0;
  for (int direction = 0; direction < directions; direction += rough_step) {
    const Point reach = radius_px * half_turn()[direction];
    int sum = 0;
    for (const double share : {-1.5, -1.0, 1.0, 1.5}) {
      sum += strength_at(strength, pixel + share * reach);
    }
    if (sum > best_sum) {
      best = direction;
      best_sum = sum;
    }
  }
  return best;
}

// Within a pale patch there are lines every way.
bool is_thin(GreyView strength, const StraightLine& line, double reach_px) {
  const Point aside = rough_share * reach_px * Point{-line.along.y, line.along.x};
  int clear = 0;
  for (const double share : {-0.7, -0.2, 0.4}) {
    const Point point = line.middle + share * reach_px * line.along;
    const int flanks = std::max(strength_at(strength, point - aside), strength_at(strength, point + aside));
    clear += flanks < flank_share * line.strength ? 1 : 0;
  }
  return clear > 0;
}

}  // namespace

std::optional<StraightLine> line_through(GreyView strength, Point pixel, double reach_px) {
  const double least = least_share * strength_at(strength, pixel);
  std::optional<StraightLine> best;
  int best_sum = 0;
  const int rough = rough_direction(strength, pixel, rough_share * reach_px);
  for (int turn = 1 - rough_step; turn < rough_step; ++turn) {
    const Point along = half_turn()[(rough + turn + directions) % directions];
    std::array<int, samples> levels{};
    int misses = 0;
    int sum = 0;
    for (int sample = 0; sample < samples && misses <= std::min(sample, most_misses); ++sample) {
      const int from_end = sample / 2;
      const Point point =
          pixel + (sample % 2 == 0 ? reach_px : -reach_px) * (1 - 2.0 * from_end / samples) * along;
      const std::array<int, 3> here = across(strength, point, along);
      levels[sample] = std::ranges::max(here);
      misses += levels[sample] < least ? 1 : 0;
      sum += here[1];
    }
    if (levels.back() > 0 && misses <= most_misses && sum > best_sum) {
      std::ranges::nth_element(levels, levels.begin() + typical_rank);
      best = {pixel, along, levels[typical_rank]};
      best_sum = sum;
    }
  }
  return best && is_thin(strength, *best, reach_px) ? best : std::nullopt;
}

std::vector<Point> follow(GreyView strength, StraightLine line, double step_px) {
  std::vector<Point> points;
  Point point = line.middle;
  for (int unseen = 0;
       unseen < most_steps_unseen && std::ssize(points) * step_px < strength.width + strength.height;) {
    points.push_back(point);
    point = point + step_px * line.along;
    const auto [left, middle, right] = across(strength, point, line.along);
    const int level = std::max({left, middle, right});
    unseen = level < least_share * line.strength ? unseen + 1 : 0;
    if (unseen == 0 && level < crossing_share * line.strength) {
      point = point + steering * (right - left) / level * Point{-line.along.y, line.along.x};
      const Point whole = point - line.middle + most_steps_unseen * step_px * line.along;
      line.along = (1 / length(whole)) * whole;
    }
  }
  points.resize(points.size() - std::min<std::size_t>(points.size(), most_steps_unseen - 1));
  return points;
}

}  // namespace feltwork::vision::sketch
