#include "vision/targets/buttons.h"

#include <algorithm>
#include <numbers>

namespace feltwork::vision {
namespace {

constexpr double spot_gap = 0.5;  // in fingertips
constexpr int max_spots_across = 9;
constexpr int ring_spots = 16;
constexpr double ring_gap = 1.2;   // in fingertips, beyond the button's edge
constexpr double min_slope = 1.5;  // grey levels a sample: a plainer spot tells nothing

// How well the directions of the slopes agree between the picture and the frame, from -1 to 1.
constexpr double clear_agreement = 0.65;
constexpr double covered_agreement = 0.3;

constexpr int pressing_spots = 3;
constexpr double pressing_share = 0.5;  // of a button with too few spots for that
constexpr double max_ring_share = 0.33;
constexpr int min_ring_spots = 4;
constexpr double press_s = 0.2;
constexpr double release_s = 0.12;

Point slope_at(const Grid& grid, int column, int row) {
  const double falling = grid.at(column + 1, row + 1) - grid.at(column, row);
  const double rising = grid.at(column + 1, row) - grid.at(column, row + 1);
  return 0.5 * Point{falling + rising, falling - rising};
}

// Only the directions of the frame's slopes count, so the strong edge of a shadow spoils no more than its own
// width.
std::optional<double> agreement_of(const Grid& expected, const Grid& seen) {
  constexpr int across = Grid::pitch - 1;
  double agreed = 0;
  double total = 0;
  for (int row = 0; row < across; ++row) {
    for (int column = 0; column < across; ++column) {
      const Point own = slope_at(expected, column, row);
      const Point other = slope_at(seen, column, row);
      agreed += dot(own, other) / (length(other) + 0.1);
      total += length(own);
    }
  }
  return total > min_slope * across * across ? std::optional(agreed / total) : std::nullopt;
}

// None for a spot that is plain, or is off the picture or the frame.
std::optional<double> look_at(Point place, double side_px, const Picture& picture, const Pyramid& frame,
                              const Homography& to_frame) {
  const Point half{side_px / 2, side_px / 2};
  const double seen_px = side_px * std::sqrt(std::abs(stretch_at(to_frame, place).area()));
  const double step_px = std::max(1.0, seen_px / Grid::pitch);
  const Point middle = to_frame(place);
  if (!picture.box().grown(-1 * half).holds(place) || picture.ignored().grown(half).holds(place) ||
      !frame.box().grown({-seen_px / 2, -seen_px / 2}).holds(middle)) {
    return std::nullopt;
  }
  constexpr double centre = (Grid::pitch - 1) / 2.0;
  const Homography grid_to_frame = affine({centre, centre}, middle, step_px * Stretch{});
  const int level = level_for_step(frame, step_px);
  return agreement_of(picture.seen_through(inverse(to_frame) * grid_to_frame),
                      sample_grid(frame[level].view(), to_level(level) * grid_to_frame));
}

}  // namespace

Button::Button(const Box& box, double fingertip_px) : fingertip_px_(fingertip_px) {
  const auto spots_along = [&](double side_px) {
    return static_cast<int>(std::clamp<double>(side_px / (spot_gap * fingertip_px), 1, max_spots_across));
  };
  const Point size = box.size();
  const int columns = spots_along(size.x);
  const int rows = spots_along(size.y);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      face_.push_back({box.low + Point{(column + 0.5) * size.x / columns, (row + 0.5) * size.y / rows}});
    }
  }
  const Point radius = 0.5 * size + ring_gap * Point{fingertip_px, fingertip_px};
  for (int spot = 0; spot < ring_spots; ++spot) {
    const double radians = 2 * std::numbers::pi * spot / ring_spots;
    ring_.push_back({box.middle() + Point{radius.x * std::cos(radians), radius.y * std::sin(radians)}});
  }
}

Button::Count Button::count(std::vector<Spot>& spots, const Picture& picture, const Pyramid& frame,
                            const Homography& to_frame) const {
  Count result;
  for (Spot& spot : spots) {
    const auto agreement = look_at(spot.place, fingertip_px_, picture, frame, to_frame);
    spot.was_clear = spot.was_clear || (agreement && *agreement > clear_agreement);
    if (agreement && spot.was_clear) {
      ++result.judged;
      result.covered += *agreement < covered_agreement;
    }
  }
  return result;
}

void Button::watch(const Picture& picture, const Pyramid& frame, const Homography& to_frame, double time_s) {
  const Count face = count(face_, picture, frame, to_frame);
  const Count ring = count(ring_, picture, frame, to_frame);
  const bool covered = face.covered >= pressing_spots || face.covered > pressing_share * face.judged;
  const bool by_finger = ring.judged >= min_ring_spots && ring.covered <= max_ring_share * ring.judged;
  // Once held, it stays so until it is bare again, so that a wavering finger presses once.
  settle(held_ ? face.covered > 0 : covered && by_finger, time_s);
}

void Button::settle(bool pressed, double time_s) {
  if (pressed == held_) {
    changed_s_.reset();
  } else if (!changed_s_ || time_s < *changed_s_) {
    changed_s_ = time_s;
  } else if (time_s - *changed_s_ >= (pressed ? press_s : release_s)) {
    held_ = pressed;
    changed_s_.reset();
  }
}

}  // namespace feltwork::vision
