// A drawing as walls on the table: a body for each shape, with openings where other bodies need room.
#pragma once

#include "arena/drawing.h"

namespace feltwork::arena {

// The model that walls are of, if the game has one.
std::optional<world::NodeId> drawn_model(const world::Tree& game);

struct Wall {
  int x = 0;  // its middle, in millimetres of the arena's frame
  int y = 0;
  std::string colour;
  std::string uncut;  // its convex pieces about that point
};

// As large as the page fits on the table. With `over_markers`, what is the printed mat's own is left out.
// Throws if there are too many. It can take a tenth of a second, so a host runs it off its loop.
std::vector<Wall> walls_of(const Drawing& drawing, vision::Point table_mm, bool over_markers);

// Replaces the walls with these. Throws if the arena has no room for them.
void build_walls(world::Tree& game, std::span<const Wall> walls);

// Cuts the openings anew, if they can depend on a body of this model.
void open_walls(world::Tree& game, world::NodeId model);

}  // namespace feltwork::arena
