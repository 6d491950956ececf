// Dice as nodes: each has its `sides`, and its `pips` once it has been rolled.
#pragma once

#include <span>

#include "rules/stage.h"

namespace feltwork::pieces {

// Throws unless the die has a number of sides that can be rolled.
void check_die(world::Tree& game, world::NodeId die);

void roll(const rules::Stage& stage, std::span<const world::NodeId> dice, rules::Generator& generator);

}  // namespace feltwork::pieces
