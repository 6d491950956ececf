#include "world/patch.h"

namespace feltwork::world {
namespace {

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

Patch difference(const Tree& before, const Tree& after) {
  return difference(before, after, touched(before, after),
                    [](const Attribute& attribute) { return std::optional{attribute.audience}; });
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
