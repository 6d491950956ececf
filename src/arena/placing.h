// Adding, moving and removing the bodies of a game's tree.
#pragma once

#include "arena/scene.h"

namespace feltwork::arena {

// Throws if there is no such model, or no room.
NodeId add_body(world::Tree& game, world::Attributes body);

// Nothing names it afterwards, since its id may be given to another.
void remove_body(world::Tree& game, NodeId body);

void move_body(world::Tree& game, NodeId body, const Spot& spot);
void reset_body(world::Tree& game, NodeId body);

// The body that has this marker.
std::optional<NodeId> body_marked(const world::Tree& game, int marker);

// What a marker that no body has would bring: a `model`, and a prop's size. Empty if nothing.
world::Attributes meaning_of(const world::Tree& game, int marker);

// Does as the fields of a `place` say, and gives the body. They name a `body`, a `model`, or only a `marker`,
// which takes over the first body of its model that has none. Refuses what cannot be done.
NodeId place(world::Tree& game, const world::Attributes& fields);

}  // namespace feltwork::arena
