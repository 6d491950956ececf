// A drawing as walls on the table: a body for each shape, with openings where other bodies need room.
#pragma once

#include "arena/drawing.h"

namespace feltwork::arena {

// The model that walls are of, if the game has one.
std::optional<world::NodeId> drawn_model(const world::Tree& game);

// Replaces the walls with these, as large as the page fits on the table. With `over_markers`, what is the
// printed mat's own is left out. Throws if the arena has no room for them.
void build_walls(world::Tree& game, const Drawing& drawing, bool over_markers);

// Cuts the openings anew, if they can depend on a body of this model.
void open_walls(world::Tree& game, world::NodeId model);

}  // namespace feltwork::arena
