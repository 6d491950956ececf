// The kind of arena that is a table of toys and real things, on Bullet.
#pragma once

#include "arena/kind.h"
#include "arena/scene.h"

namespace feltwork::arena {

// One that `resumes` after a restart does not tell again of the bodies that start within zones.
std::unique_ptr<Kind> tabletop(const world::Tree& game, std::string_view seed, bool resumes);

// Whether it is a forklift that a real robot could be.
bool is_robots(const Body& body);

}  // namespace feltwork::arena
