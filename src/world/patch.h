// The difference between two trees.
#pragma once

#include <optional>
#include <vector>

#include "world/tree.h"

namespace feltwork::world {

// What became of one node. Whatever is left out stayed as it was.
struct Change {
  NodeId id = root;
  bool removed = false;
  std::optional<Name> kind;
  std::optional<Name> name;
  Attributes set;
  std::vector<Name> unset;
  std::optional<std::vector<NodeId>> children;

  bool operator==(const Change&) const = default;
};

using Patch = std::vector<Change>;

// Adds a change to the patch if the node differs. A null node is one that does not exist.
void add_difference(Patch& patch, NodeId id, const Node* before, const Node* after);

Patch difference(const Tree& before, const Tree& after);

void apply_patch(Tree& tree, const Patch& patch);

}  // namespace feltwork::world
