// The flow runner. Its whole position lives in the tree: a stack of frames under `flow`, and `prompt`.
#pragma once

#include "rules/definition.h"

namespace feltwork::rules {

// The prompt, chance or pause at which the game rests; null before it starts and once it is over.
const FlowNode* resting_node(const Definition& definition, const world::Tree& game);

// Runs from the start of the first flow to the first rest.
void start_flow(const Definition& definition, world::Tree& game, world::Events* events);

// Leaves the node at which the game rests, and runs to the next rest or the end.
void resume_flow(const Definition& definition, world::Tree& game, world::Events* events);

}  // namespace feltwork::rules
