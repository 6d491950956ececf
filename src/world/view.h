// The secrecy filter. Whatever reaches a client or a bot passes through here.
#pragma once

#include "world/event.h"
#include "world/patch.h"
#include "world/tree.h"

namespace feltwork::world {

// The attribute's value if the viewer may see it, and otherwise an unknown one.
const Value& seen(const Attribute& attribute, Viewer viewer);

// The tree with every value that the viewer may not see made unknown.
Tree view(const Tree& tree, Viewer viewer);

// Brings one node of a view up to date with the tree.
void copy_as_seen(Tree& view, const Tree& tree, NodeId id, Viewer viewer);

// Whether every viewer sees the same of this node, which may be null.
bool looks_alike_to_all(const Node* node);

// What a client must change to get from its view of one tree to its view of the other.
// Unknown values and audiences are left out.
Patch view(const Tree& before, const Tree& after, Viewer viewer);
Patch view(const Tree& before, const Tree& after, const NodeIds& ids, Viewer viewer);

// The events that the viewer learns of, without the details that it may not see.
Events view(const Events& events, Viewer viewer);

// Whether anyone learnt something by this transaction that was not public, or was not known before.
bool tells_a_secret(const Tree& before, const Tree& after, const Events& events);

}  // namespace feltwork::world
