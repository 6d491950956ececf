// The last defence against tunnelling. Box2D's sweeps give up after eight contacts, and nothing in it stops
// a thing that is being crushed from being squeezed through a line.
#pragma once

#include "arena/page/thing.h"

namespace feltwork::arena::page {

// After a step: if the core of one thing has come into the ink of another, both go back to where they were,
// and on together. So a core never crosses a line.
void undo_crossings(b2World& world, std::span<Thing> things);

}  // namespace feltwork::arena::page
