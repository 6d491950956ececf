// Changing the page in a game's tree.
#pragma once

#include "arena/drawing.h"

namespace feltwork::arena::page {

std::optional<world::NodeId> page_in(const world::Tree& game);

// Nothing that was on the page stays. It gets `details` too, such as a `title`.
void lay(world::Tree& game, const Drawing& drawing, const world::Attributes& details);

// Each shape goes back to where it was drawn.
void put_back(world::Tree& game);

// Puts a ball that nobody drew as near a place as the rim allows, in place of any earlier one.
void add_stock_ball(Drawing& drawing, int x, int y);

}  // namespace feltwork::arena::page
