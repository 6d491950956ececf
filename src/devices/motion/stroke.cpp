#include "devices/motion/stroke.h"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

namespace feltwork::devices {
namespace {

using vision::Point;

constexpr int line_points = 64;
constexpr int slack_points = 8;
constexpr int heading_reach_points = 2;
constexpr double closing_gap = 0.05;    // of the shape's length
constexpr double jitter = 0.04;         // of the stroke's size
constexpr double heading_weight = 0.1;  // against places, in radii
constexpr double curve_bend = 0.9;      // chords of the unit circle
constexpr double corner_bend = 1.1;
constexpr double half_marks_error = 0.24;

// Evenly spaced, about the origin, and of radius 1.
using Line = std::array<Point, line_points>;

double length_of(std::span<const Point> path) {
  double sum = 0;
  for (std::size_t at = 1; at < path.size(); ++at) {
    sum += length(path[at] - path[at - 1]);
  }
  return sum;
}

// A slow finger's jitter would otherwise count as distance.
std::vector<Point> steadied(std::span<const Point> path) {
  double size = 0;
  for (const Point point : path) {
    size = std::max(size, length(point - path.front()));
  }
  std::vector<Point> kept{path.front()};
  for (const Point point : path) {
    if (length(point - kept.back()) > jitter * size) {
      kept.push_back(point);
    }
  }
  kept.push_back(path.back());
  return kept;
}

std::optional<Line> line_along(std::span<const Point> given) {
  const double given_length = length_of(given);
  if (std::isnan(given_length) || given_length < 1e-9 || given_length > 1e12) {
    return {};
  }
  const std::vector<Point> path = steadied(given);
  const double step = length_of(path) / line_points;
  Line line;
  Point middle;
  std::size_t leg = 1;
  double along = step / 2;
  for (Point& point : line) {
    while (leg + 1 < path.size() && along > length(path[leg] - path[leg - 1])) {
      along -= length(path[leg] - path[leg - 1]);
      ++leg;
    }
    point = path[leg - 1] + along / length(path[leg] - path[leg - 1]) * (path[leg] - path[leg - 1]);
    middle = middle + 1.0 / line_points * point;
    along += step;
  }
  double squares = 0;
  for (const Point point : line) {
    squares += dot(point - middle, point - middle) / line_points;
  }
  for (Point& point : line) {
    point = 1 / std::max(std::sqrt(squares), 1e-12) * (point - middle);
  }
  return line;
}

Line headings(const Line& line) {
  Line result;
  for (int at = 0; at < line_points; ++at) {
    const Point chord = line[std::min(at + heading_reach_points, line_points - 1)] -
                        line[std::max(at - heading_reach_points, 0)];
    result[at] = 1 / std::max(length(chord), 1e-12) * chord;
  }
  return result;
}

// From 0 along a curve to 1 at a corner. It is all that tells a square from a careless circle.
double sharpness(const Line& headings, int at) {
  const double bend = length(headings[std::min(at + heading_reach_points, line_points - 1)] -
                             headings[std::max(at - heading_reach_points, 0)]);
  return std::clamp((bend - curve_bend) / (corner_bend - curve_bend), 0.0, 1.0);
}

// The root mean square of the differences in place, heading and sharpness, along the best pairing of their
// points.
double error_between(const Line& a, const Line& b) {
  const Line a_headings = headings(a);
  const Line b_headings = headings(b);
  std::array<double, line_points + 1> above;
  above.fill(std::numeric_limits<double>::infinity());
  above[0] = 0;
  for (int i = 0; i < line_points; ++i) {
    std::array<double, line_points + 1> row;
    row.fill(std::numeric_limits<double>::infinity());
    for (int j = std::max(i - slack_points, 0); j <= std::min(i + slack_points, line_points - 1); ++j) {
      const Point apart = a[i] - b[j];
      const Point askew = a_headings[i] - b_headings[j];
      const double corner = sharpness(a_headings, i) - sharpness(b_headings, j);
      const double cost = dot(apart, apart) + heading_weight * dot(askew, askew) + corner * corner;
      row[j + 1] = cost + std::min({above[j], above[j + 1], row[j]});
    }
    above = row;
  }
  return std::sqrt(above.back() / line_points);
}

}  // namespace

double stroke_quality(std::span<const Point> shape, std::span<const Point> drawn) {
  std::optional<Line> wanted = line_along(shape);
  const std::optional<Line> made = line_along(drawn);
  if (!wanted || !made) {
    return 0;
  }
  const bool closed = length(shape.back() - shape.front()) < closing_gap * length_of(shape);
  double error = error_between(*wanted, *made);
  for (int start = 1; closed && start < line_points; ++start) {
    std::ranges::rotate(*wanted, wanted->begin() + 1);
    error = std::min(error, error_between(*wanted, *made));
  }
  return 1 / (1 + std::pow(error / half_marks_error, 4));
}

}  // namespace feltwork::devices
