// From what was felt to where the wand went.
#include <algorithm>

#include "devices/motion/resampler.h"
#include "devices/motion/stroke.h"
#include "devices/motion/vectors.h"

namespace feltwork::devices {
namespace {

using vision::Point;

constexpr double frame_hz = 50;
constexpr std::size_t most_points = 48;
constexpr std::size_t margin_frames = 5;
constexpr float faintest_g = 0.05F;
constexpr float resting_share = 0.1F;  // of the hardest push
constexpr double side = 100;
constexpr double level_ratio = 4;  // of variances, at which a movement is seen from above

std::span<const Sample> without_rests(std::span<const Sample> frames) {
  const Sample before = mean(frames.first(margin_frames));
  const Sample after = mean(frames.last(margin_frames));
  float hardest_g = 0;
  for (const Sample frame : frames) {
    hardest_g = std::max(hardest_g, length(frame - before));
  }
  if (hardest_g < faintest_g) {
    return {};
  }
  std::size_t start = 0;
  std::size_t end = frames.size();
  while (length(frames[start] - before) < resting_share * hardest_g) {
    ++start;
  }
  while (end > start + 1 && length(frames[end - 1] - after) < resting_share * hardest_g) {
    --end;
  }
  start -= std::min(start, margin_frames);
  return frames.subspan(start, std::min(end + margin_frames, frames.size()) - start);
}

// The wand ends at rest, so the mean of what it felt is gravity and bias.
std::vector<Sample> places(std::span<const Sample> frames) {
  const Sample gravity = mean(frames);
  std::vector<Sample> path;
  Sample speed;
  Sample place;
  for (const Sample frame : frames) {
    speed = speed + (frame - gravity);
    place = place + speed;
    path.push_back(place);
  }
  const Sample middle = mean(path);
  for (Sample& point : path) {
    point = point - middle;
  }
  return path;
}

double moment(std::span<const Sample> path, Sample a, Sample b) {
  double sum = 0;
  for (const Sample point : path) {
    sum += dot(point, a) * dot(point, b);
  }
  return sum;
}

// A phone faces away along y when it is held flat, and against z when it is held upright.
std::vector<Point> as_seen(std::span<const Sample> path, Sample up) {
  Sample right = direction(cross({0, 1, -1}, up));
  if (length(right) == 0) {
    right = {1, 0, 0};
  }
  const Sample away = cross(up, right);
  const double turn =
      std::atan2(2 * moment(path, right, away), moment(path, right, right) - moment(path, away, away)) / 2;
  const Sample across = std::cos(turn) * right + std::sin(turn) * away;
  const Sample depth = cross(up, across);
  const bool level = moment(path, depth, depth) > level_ratio * moment(path, up, up) &&
                     moment(path, depth, depth) * level_ratio * level_ratio > moment(path, across, across);
  // Some phones report every axis negated. From the front that cancels out; from above it does not.
  const Sample top = level ? std::copysign(1.0F, up.y + up.z) * away : up;
  std::vector<Point> seen;
  const std::size_t count = std::min(path.size(), most_points);
  for (std::size_t at = 0; at < count; ++at) {
    const Sample point = path[at * (path.size() - 1) / (count - 1)];
    seen.push_back({dot(point, level ? right : across), -dot(point, top)});
  }
  return seen;
}

}  // namespace

std::vector<Point> shape_of(const Trace& trace) {
  const std::vector<Sample> frames = Resampler{trace.hz, frame_hz}.take(trace.samples);
  if (frames.size() < 2 * margin_frames) {
    return {};
  }
  const std::span<const Sample> moving = without_rests(frames);
  if (moving.empty()) {
    return {};
  }
  std::vector<Point> seen = as_seen(places(moving), direction(mean(moving)));
  const auto [left, right] = std::ranges::minmax(seen, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(seen, {}, &Point::y);
  const vision::Box box{{left.x, top.y}, {right.x, bottom.y}};
  const double scale = side / std::max({box.size().x, box.size().y, 1e-9});
  for (Point& point : seen) {
    point = vision::Box{{0, 0}, {side, side}}.nearest_to(Point{side / 2, side / 2} +
                                                         scale * (point - box.middle()));
  }
  return seen;
}

}  // namespace feltwork::devices
