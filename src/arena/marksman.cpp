#include "arena/marksman.h"

namespace feltwork::arena {
namespace {

// A person who has got the knack is quicker.
constexpr Tick least_aiming = ticks_in(2200);
constexpr Tick more_aiming = ticks_in(1600);
constexpr int tremor_mm = 24;

// In shares of the most, the least trouble first.
constexpr std::array leans{0.0, 0.4, -0.4, 0.7, -0.7, 1.0, -1.0};

// Across and up from the goal's middle.
constexpr std::array<Point, 5> probes_mm{{{0, 0}, {-12, 0}, {12, 0}, {0, -12}, {0, 12}}};

std::size_t probes_in_sight(const Physics& physics, const Point3& eye, const Figure& goal) {
  return std::ranges::count_if(probes_mm, [&](Point probe) {
    const auto strike = physics.cast(in_units(eye), goal.middle() + in_units(probe.x, 0, probe.y), 0);
    return !strike || strike->limb->body == goal.body().id;
  });
}

Controls best_lean(const Physics& physics, const Pane& pane, const Figure& goal) {
  Controls best;
  std::size_t most = 0;
  for (const double up : leans) {
    for (const double aside : leans) {
      const Controls lean{.lean_x = aside * most_lean[0], .lean_y = up * most_lean[1]};
      if (const std::size_t seen = probes_in_sight(physics, pane.sightline(lean).eye, goal); seen > most) {
        best = lean;
        most = seen;
      }
      if (most == probes_mm.size()) {
        return best;
      }
    }
  }
  return best;
}

}  // namespace

Controls Marksman::aim(const Physics& physics, const Pane& pane, const Figure& goal, rules::Generator& whim) {
  if (std::exchange(goal_, goal.body().id) != goal.body().id || fires_in_ == 0) {
    const auto tremor = [&] { return static_cast<int>(whim.below(2 * tremor_mm + 1)) - tremor_mm; };
    Point3 place = in_mm(goal.middle());
    place[0] += tremor();
    place[2] += tremor();
    controls_ = pane.aimed_at(place, best_lean(physics, pane, goal));
    fires_in_ = least_aiming + static_cast<Tick>(whim.below(more_aiming));
  }
  controls_.fire = --fires_in_ == 0 ? 1 : 0;
  return controls_;
}

}  // namespace feltwork::arena
