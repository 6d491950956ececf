// What the players ask of an arena.
#pragma once

#include <array>

#include "world/seats.h"

namespace feltwork::arena {

// One seat's. All but `grip` are from -1 to 1.
struct Controls {
  // Of a vehicle.
  double throttle = 0;
  double steer = 0;  // to the right
  double lift = 0;
  double fire = 0;

  // On a page, with x to the right and y up. A tilt is the way that things should fall; none leaves that to
  // the others. A finger is 1 at the page's edge.
  double tilt_x = 0;
  double tilt_y = 0;
  double finger_x = 0;
  double finger_y = 0;
  int grip = 0;  // the node that the finger is on, a shape or the page itself; 0 while it is lifted

  // Of a sight, with `fire`. Both have x to the right and y up. The lean is the eye's, in shares of the
  // pane's distance, with z away from it. The aim is from the pane's middle, in shares of its width.
  double lean_x = 0;
  double lean_y = 0;
  double lean_z = 0;
  double aim_x = 0;
  double aim_y = 0;

  bool operator==(const Controls&) const = default;
};

// Who is at the controls during one tick.
struct Drivers {
  std::array<Controls, world::most_seats> controls{};
  world::Seats bots = 0;
  world::Seats afar = 0;   // those who are not at the table
  bool has_robot = false;  // the marked forklift is a real one, which neither they nor a bot may drive
};

}  // namespace feltwork::arena
