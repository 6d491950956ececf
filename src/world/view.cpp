#include "world/view.h"

#include <algorithm>

namespace feltwork::world {
namespace {

bool admits(Audience audience, Viewer viewer) {
  return viewer ? includes(audience, *viewer) : audience == everyone;
}

bool is_private(Audience audience) {
  return audience != everyone && audience != no_one;
}

bool is_plain(const Attribute& attribute) {
  return attribute.audience == everyone && attribute.value.known();
}

Attributes known_to(const Attributes& attributes, Viewer viewer) {
  Attributes known;
  for (const Attribute& attribute : attributes) {
    if (const Value& value = seen(attribute, viewer); value.known()) {
      known.set({attribute.name, value});
    }
  }
  return known;
}

// The node as a client holds it. Only a node with secrets needs a copy, which goes into `storage`.
const Node* for_client(const Node* node, Viewer viewer, Node& storage) {
  if (node == nullptr || std::ranges::all_of(*node, is_plain)) {
    return node;
  }
  storage = {known_to(*node, viewer), node->kind, node->name, node->parent, node->children};
  return &storage;
}

bool is_news(const Attribute* before, const Attribute& after) {
  if (!after.value.known() || after.audience == no_one) {
    return false;
  }
  if (before == nullptr) {
    return is_private(after.audience);
  }
  const bool wider = (after.audience & ~before->audience) != 0;
  return wider || !before->value.known() || (is_private(after.audience) && before->value != after.value);
}

bool is_news(const Event& event) {
  return is_private(event.audience) || std::ranges::any_of(event.details, is_private, &Attribute::audience);
}

}  // namespace

const Value& seen(const Attribute& attribute, Viewer viewer) {
  static const Value unknown;
  return admits(attribute.audience, viewer) ? attribute.value : unknown;
}

Tree view(const Tree& tree, Viewer viewer) {
  Tree filtered = tree;
  for (const NodeId id : tree.with_secrets()) {
    for (const Attribute& attribute : tree[id]) {
      if (const Value& value = seen(attribute, viewer); &value != &attribute.value) {
        filtered.set(id, attribute.name, value, attribute.audience);
      }
    }
  }
  return filtered;
}

Patch view(const Tree& before, const Tree& after, Viewer viewer) {
  Patch patch;
  Node earlier;
  Node later;
  for (const NodeId id : touched(before, after)) {
    add_difference(patch, id, for_client(before.find(id), viewer, earlier),
                   for_client(after.find(id), viewer, later));
  }
  return patch;
}

Events view(const Events& events, Viewer viewer) {
  Events filtered;
  for (const Event& event : events) {
    if (admits(event.audience, viewer)) {
      filtered.push_back({event.kind, known_to(event.details, viewer)});
    }
  }
  return filtered;
}

bool tells_a_secret(const Tree& before, const Tree& after, const Events& events) {
  for (const NodeId id : touched(before, after)) {
    const Node* earlier = before.find(id);
    const Node* later = after.find(id);
    if (later != nullptr && std::ranges::any_of(*later, [&](const Attribute& attribute) {
          return is_news(earlier != nullptr ? earlier->find(attribute.name) : nullptr, attribute);
        })) {
      return true;
    }
  }
  return std::ranges::any_of(events, [](const Event& event) { return is_news(event); });
}

}  // namespace feltwork::world
