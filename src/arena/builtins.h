// The arena's elements, functions and hooks.
#pragma once

#include "rules/builtins.h"

namespace feltwork::arena {

void add_builtins(rules::Builtins& builtins);

// tags.cpp
rules::Tags tags();

// Throws unless the body has a model and a fair size, and the arena has room for it.
void check_body(world::Tree& game, world::NodeId body);

}  // namespace feltwork::arena
