#include "world/patch.h"

namespace feltwork::world {
namespace {

Change change_between(NodeId id, const Node& before, const Node& after) {
  Change change{id};
  if (before.kind != after.kind) {
    change.kind = after.kind;
  }
  if (before.name != after.name) {
    change.name = after.name;
  }
  for (const Attribute& attribute : after) {
    const Attribute* earlier = before.find(attribute.name);
    if (earlier == nullptr || *earlier != attribute) {
      change.set.set(attribute);
    }
  }
  for (const Attribute& attribute : before) {
    if (!after.has(attribute.name)) {
      change.unset.push_back(attribute.name);
    }
  }
  if (before.children != after.children) {
    change.children = after.children;
  }
  return change;
}

Node changed(Node node, const Change& change) {
  node.kind = change.kind.value_or(node.kind);
  node.name = change.name.value_or(node.name);
  for (const Attribute& attribute : change.set) {
    node.set(attribute);
  }
  for (const Name name : change.unset) {
    node.unset(name);
  }
  if (change.children) {
    node.children = *change.children;
  }
  return node;
}

// Parents are not in a patch: they follow from the lists of children.
void adopt(Tree& tree, NodeId parent, const std::vector<NodeId>& children) {
  for (const NodeId id : children) {
    if (tree[id].parent != parent) {
      Node node = tree[id];
      node.parent = parent;
      tree.put(id, std::move(node));
    }
  }
}

}  // namespace

void add_difference(Patch& patch, NodeId id, const Node* before, const Node* after) {
  if (after == nullptr) {
    patch.push_back({.id = id, .removed = true});
    return;
  }
  static const Node nothing;
  Change change = change_between(id, before != nullptr ? *before : nothing, *after);
  if (change != Change{id}) {
    patch.push_back(std::move(change));
  }
}

Patch difference(const Tree& before, const Tree& after) {
  Patch patch;
  for (const NodeId id : touched(before, after)) {
    add_difference(patch, id, before.find(id), after.find(id));
  }
  return patch;
}

void apply_patch(Tree& tree, const Patch& patch) {
  for (const Change& change : patch) {
    const Node* node = tree.find(change.id);
    if (change.removed) {
      tree.put(change.id, std::nullopt);
    } else {
      tree.put(change.id, changed(node != nullptr ? *node : Node{}, change));
    }
  }
  for (const Change& change : patch) {
    if (change.children) {
      adopt(tree, change.id, *change.children);
    }
  }
}

}  // namespace feltwork::world
