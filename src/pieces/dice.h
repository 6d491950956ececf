// Dice as nodes: each has its `sides`, and its `pips` once it has been rolled.
#pragma once

#include <span>

#include "rules/stage.h"

namespace feltwork::pieces {

// Throws unless the die has a number of sides that can be rolled.
void check_die(world::Tree& game, world::NodeId die);

// The pips are seen as the die's place lets them be.
void turn_up(world::Tree& game, world::NodeId die, std::int64_t pips);

// Rolls afresh each die whose pips are unknown in this tree.
void sample_pips(world::Tree& game, rules::Generator& generator);

// Rolls those that are not held. The generator is drawn on for a real die too, so later deals do not depend
// on which kind was thrown.
void roll(const rules::Stage& stage, std::span<const world::NodeId> dice, rules::Generator& generator,
          rules::Thrown* thrown);

}  // namespace feltwork::pieces
