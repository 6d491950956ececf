#include "vision/targets/buttons.h"

#include <algorithm>
#include <numbers>

namespace feltwork::vision {
namespace {

constexpr double spot_gap = 0.33;  // in fingertips
constexpr int min_spots_across = 3;
constexpr int max_spots_across = 12;
constexpr int ring_spots = 16;
constexpr int rings = 2;
constexpr double ring_gap = 0.9;     // in fingertips, from the button's edge and from ring to ring
constexpr double min_slope = 2.2;    // grey levels a sample: a plainer spot tells nothing
constexpr float black_grey = 20;     // no print is as dark as its picture's black
constexpr double foreign_ratio = 2;  // to the picture's own slopes

// Of the picture's detail, a bare spot keeps this much at least; a covered one keeps less than this share of
// what it usually does.
constexpr double bare_kept = 0.35;
constexpr double covered_share = 0.35;
constexpr double learning_share = 0.7;
constexpr double learning_rate = 0.1;

constexpr int pressing_spots = 4;
constexpr int holding_spots = 2;
constexpr double max_ring_share = 0.23;
constexpr int min_ring_spots = 6;
constexpr double min_detailed_share = 0.6;  // of the button
constexpr double press_s = 0.2;
constexpr double release_s = 0.12;

constexpr int slopes_across = Grid::pitch - 1;
constexpr int slope_count = slopes_across * slopes_across;

// As shares of the grey around them, which no shadow or change of light alters.
struct Slopes {
  std::array<float, slope_count> falling;  // along the two diagonals
  std::array<float, slope_count> rising;
  float mean_square = 0;
  float mean_square_levels = 0;  // of grey, a sample
};

Slopes slopes_of(const Grid& grid) {
  Slopes slopes;
  for (int place = 0; place < slope_count; ++place) {
    const int column = place % slopes_across;
    const int row = place / slopes_across;
    const float falling = grid.at(column + 1, row + 1) - grid.at(column, row);
    const float rising = grid.at(column + 1, row) - grid.at(column, row + 1);
    const float scale = 1 / (grid.at(column, row) + falling / 2 + black_grey);
    slopes.falling[place] = scale * falling;
    slopes.rising[place] = scale * rising;
    slopes.mean_square += scale * scale * (falling * falling + rising * rising) / slope_count;
    slopes.mean_square_levels += (falling * falling + rising * rising) / (2 * slope_count);
  }
  return slopes;
}

bool is_plain(const Slopes& slopes) {
  return slopes.mean_square_levels < min_slope * min_slope;
}

// The share of the expected slopes that is seen. Slopes much steeper than the picture's, such as a shadow's
// edge, are left out.
double detail_kept(const Slopes& own, const Slopes& seen) {
  const float foreign = foreign_ratio * foreign_ratio * own.mean_square;
  float kept = 0;
  float due = own.mean_square;
  for (int place = 0; place < slope_count; ++place) {
    const Point expected{own.falling[place], own.rising[place]};
    const Point found{seen.falling[place], seen.rising[place]};
    if (dot(found - expected, found - expected) < foreign + dot(expected, expected)) {
      kept += dot(expected, found);
      due += dot(expected, expected);
    }
  }
  return kept / due;
}

bool is_on_picture(Point place, double side_px, const Picture& picture) {
  const Point half{side_px / 2, side_px / 2};
  return picture.box().grown(-1 * half).holds(place) && !picture.ignored().grown(half).holds(place);
}

Homography grid_about(Point middle, double step_px) {
  constexpr double centre = (Grid::pitch - 1) / 2.0;
  return affine({centre, centre}, middle, step_px * Stretch{});
}

bool has_detail(Point place, double side_px, const Picture& picture) {
  const Grid grid = picture.seen_through(grid_about(place, side_px / Grid::pitch));
  return is_on_picture(place, side_px, picture) && !is_plain(slopes_of(grid));
}

// None for a spot that is plain, or is off the picture or the frame.
std::optional<double> look_at(Point place, double side_px, const Picture& picture, const Pyramid& frame,
                              const Homography& to_frame) {
  const double seen_px = side_px * std::sqrt(std::abs(stretch_at(to_frame, place).area()));
  const double step_px = std::max(1.0, seen_px / Grid::pitch);
  const Point middle = to_frame(place);
  if (!is_on_picture(place, side_px, picture) ||
      !frame.box().grown({-seen_px / 2, -seen_px / 2}).holds(middle)) {
    return std::nullopt;
  }
  const Homography grid_to_frame = grid_about(middle, step_px);
  const int level = level_for_step(frame, step_px);
  const Slopes own = slopes_of(picture.seen_through(inverse(to_frame) * grid_to_frame));
  const Slopes seen = slopes_of(sample_grid(frame[level].view(), to_level(level) * grid_to_frame));
  return is_plain(own) ? std::nullopt : std::optional(detail_kept(own, seen));
}

}  // namespace

Button::Button(const Box& box, double fingertip_px) : fingertip_px_(fingertip_px) {
  const auto spots_along = [&](double side_px) {
    return static_cast<int>(
        std::clamp<double>(side_px / (spot_gap * fingertip_px), min_spots_across, max_spots_across));
  };
  const Point size = box.size();
  const int columns = spots_along(size.x);
  const int rows = spots_along(size.y);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      face_.push_back({box.low + Point{(column + 0.5) * size.x / columns, (row + 0.5) * size.y / rows}});
    }
  }
  for (int ring = 1; ring <= rings; ++ring) {
    const Point radius = 0.5 * size + ring * ring_gap * Point{fingertip_px, fingertip_px};
    for (int spot = 0; spot < ring_spots; ++spot) {
      const double radians = std::numbers::pi * (2 * spot + ring) / ring_spots;
      ring_.push_back({box.middle() + Point{radius.x * std::cos(radians), radius.y * std::sin(radians)}});
    }
  }
}

bool Button::can_work_on(const Picture& picture) const {
  const auto is_detailed = [&](const Spot& spot) { return has_detail(spot.place, fingertip_px_, picture); };
  return std::ranges::count_if(face_, is_detailed) >= min_detailed_share * face_.size() &&
         std::ranges::count_if(ring_, is_detailed) >= min_ring_spots;
}

Button::Count Button::count(std::vector<Spot>& spots, const Picture& picture, const Pyramid& frame,
                            const Homography& to_frame) const {
  Count result;
  for (Spot& spot : spots) {
    const auto kept = look_at(spot.place, fingertip_px_, picture, frame, to_frame);
    if (kept && *kept > std::max(bare_kept, learning_share * spot.usually_kept)) {
      spot.usually_kept = spot.usually_kept > 0 ? std::lerp(spot.usually_kept, *kept, learning_rate) : *kept;
    }
    if (kept && spot.usually_kept > 0) {
      ++result.judged;
      result.covered += *kept < covered_share * spot.usually_kept;
    }
  }
  return result;
}

void Button::watch(const Picture& picture, const Pyramid& frame, const Homography& to_frame, double time_s) {
  const Count face = count(face_, picture, frame, to_frame);
  const Count ring = count(ring_, picture, frame, to_frame);
  const bool by_finger = ring.judged >= min_ring_spots && ring.covered <= max_ring_share * ring.judged;
  // Once held, it takes less to stay so, and a wavering finger presses once.
  settle(held_ ? face.covered >= holding_spots : face.covered >= pressing_spots && by_finger, time_s);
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
