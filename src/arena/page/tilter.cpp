#include "arena/page/tilter.h"

#include <queue>

namespace feltwork::arena::page {
namespace {

constexpr double cell_mm = 3;
constexpr double berth_mm = 3;
constexpr double tight_cost = 3;
constexpr double blocked_cost = 500;  // so that there is a way from everywhere, if only into a wall
constexpr int cells_ahead = 5;

constexpr int slowest_pace = 80;  // millimetres a second
constexpr int paces = 30;
constexpr double full_tilt_speed = 130;
constexpr Tick between_looks = ticks_in(100);

constexpr double stuck_within_mm = 8;
constexpr Tick stuck_after = ticks_in(1200);
constexpr Tick shakes_for = ticks_in(500);
constexpr int degrees_in_a_turn = 360;

}  // namespace

Tilter::Tilter(const Flatland& land, Point size_mm, std::size_t ball, Point goal, std::string_view seed)
    : size_{size_mm},
      columns_{static_cast<int>(size_mm.x / cell_mm)},
      rows_{static_cast<int>(size_mm.y / cell_mm)},
      ball_{ball},
      whim_{seed},
      pace_{1.0 * slowest_pace + whim_.below(paces)},
      onward_(static_cast<std::size_t>(columns_) * rows_, -1) {
  const Point size = land.thing(ball).cutout().box.size();
  const double radius = std::min(size.x, size.y) / 2;
  using Reached = std::tuple<double, int, int>;  // at what cost, which cell, and from which
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
  for (open.emplace(0, cell_of(goal), cell_of(goal)); !open.empty();) {
    const auto [cost, cell, from] = open.top();
    open.pop();
    if (onward_[cell] >= 0) {
      continue;
    }
    onward_[cell] = from;
    const Point place = place_of(cell);
    const double toll = !land.meets(place, radius + berth_mm) ? 1
                        : land.meets(place, radius)           ? blocked_cost
                                                              : tight_cost;
    for (const int next : neighbours_of(cell)) {
      if (onward_[next] < 0) {
        open.emplace(cost + toll * length(place_of(next) - place), next, cell);
      }
    }
  }
}

int Tilter::cell_of(Point place) const {
  const Point cells = 1 / cell_mm * (place + 0.5 * size_);
  return std::clamp(static_cast<int>(cells.y), 0, rows_ - 1) * columns_ +
         std::clamp(static_cast<int>(cells.x), 0, columns_ - 1);
}

Point Tilter::place_of(int cell) const {
  const int row = cell / columns_;
  return cell_mm * Point{cell % columns_ + 0.5, row + 0.5} - 0.5 * size_;
}

std::vector<int> Tilter::neighbours_of(int cell) const {
  std::vector<int> cells;
  for (const double across : {-cell_mm, 0.0, cell_mm}) {
    for (const double up : {-cell_mm, 0.0, cell_mm}) {
      cells.push_back(cell_of(place_of(cell) + Point{across, up}));
    }
  }
  return cells;
}

Point Tilter::steer(Point place, Point velocity) {
  int ahead = cell_of(place);
  for (int step = 0; step < cells_ahead; ++step) {
    ahead = onward_[ahead];
  }
  const Point way = place_of(ahead) - place;
  return 1 / full_tilt_speed * (pace_ / std::max(length(way), cell_mm) * way - velocity);
}

Point Tilter::tilt(const Flatland& land, Tick tick) {
  if (tick < next_look_) {
    return tilt_;
  }
  const b2Body& ball = land.thing(ball_).body();
  const Point place = in_mm(ball.GetPosition());
  if (next_look_ == 0 || length(place - stuck_at_) > stuck_within_mm) {
    stuck_at_ = place;
    stuck_since_ = tick;
  }
  const bool shakes = tick - stuck_since_ > stuck_after;
  next_look_ = tick + (shakes ? shakes_for : between_looks);
  stuck_since_ = shakes ? next_look_ : stuck_since_;
  tilt_ = shakes ? Spot{.radians = radians_of(whim_.below(degrees_in_a_turn))}.right()
                 : steer(place, in_mm(ball.GetLinearVelocity()));
  return tilt_;
}

}  // namespace feltwork::arena::page
