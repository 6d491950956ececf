// The kind of arena that is a drawing come alive, on Box2D.
#pragma once

#include "arena/kind.h"

namespace feltwork::arena::page {

// The game must have a <page>.
std::unique_ptr<Kind> living_page(const world::Tree& game, std::string_view seed);

}  // namespace feltwork::arena::page
