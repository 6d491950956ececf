#include "arena/pane.h"

namespace feltwork::arena {

Sightline Pane::sightline(const Controls& controls) const {
  const auto leant = [&](double lean, int axis) {
    return distance * std::clamp(lean, -most_lean[axis], most_lean[axis]);
  };
  const auto [x, y, z] = middle;
  return {{x + leant(controls.lean_x, 0), y - distance - leant(controls.lean_z, 2),
           z + leant(controls.lean_y, 1)},
          {x + width * controls.aim_x, y, z + width * controls.aim_y}};
}

Controls Pane::aimed_at(const Point3& place, Controls leaning) const {
  const Point3 eye = sightline(leaning).eye;
  const double share = (middle[1] - eye[1]) / std::max(1.0, place[1] - eye[1]);
  const auto aim = [&](int axis) {
    return std::clamp((std::lerp(eye[axis], place[axis], share) - middle[axis]) / width, -1.0, 1.0);
  };
  leaning.aim_x = aim(0);
  leaning.aim_y = aim(2);
  return leaning;
}

std::optional<Pane> pane_in(const world::Tree& game) {
  const std::optional<world::NodeId> id = game.find_child(world::root, "pane"_n);
  if (!id) {
    return std::nullopt;
  }
  const world::Node& node = game[*id];
  return Pane{{0, -1.0 * node.count("y"_n), node.count("z"_n) + node.count("height"_n) / 2.0},
              1.0 * node.count("width"_n),
              1.0 * node.count("distance"_n)};
}

}  // namespace feltwork::arena
