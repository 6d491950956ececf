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

  bool empty() const { return !removed && !kind && !name && set.empty() && unset.empty() && !children; }
};

using Patch = std::vector<Change>;

Patch difference(const Tree& before, const Tree& after);

void apply_patch(Tree& tree, const Patch& patch);

// The change in one node. `lens` gives the audience that an attribute is to have in it, or nothing to pass it
// over.
Change change_between(NodeId id, const Node& before, const Node& after, const auto& lens) {
  Change change{id};
  if (before.kind != after.kind) {
    change.kind = after.kind;
  }
  if (before.name != after.name) {
    change.name = after.name;
  }
  for (const Attribute& attribute : after) {
    const std::optional<Audience> audience = lens(attribute);
    const Attribute* earlier = audience ? before.find(attribute.name) : nullptr;
    if (audience && (earlier == nullptr || lens(*earlier) != audience || earlier->value != attribute.value)) {
      change.set.set({attribute.name, attribute.value, *audience});
    }
  }
  for (const Attribute& attribute : before) {
    const Attribute* later = after.find(attribute.name);
    if (lens(attribute) && (later == nullptr || !lens(*later))) {
      change.unset.push_back(attribute.name);
    }
  }
  if (before.children != after.children) {
    change.children = after.children;
  }
  return change;
}

Patch difference(const Tree& before, const Tree& after, const NodeIds& ids, const auto& lens) {
  static const Node nothing;
  Patch patch;
  patch.reserve(ids.size());
  for (const NodeId id : ids) {
    const Node* earlier = before.find(id);
    const Node* later = after.find(id);
    Change change = later == nullptr
                        ? Change{id, true}
                        : change_between(id, earlier != nullptr ? *earlier : nothing, *later, lens);
    if (!change.empty()) {
      patch.push_back(std::move(change));
    }
  }
  return patch;
}

}  // namespace feltwork::world
