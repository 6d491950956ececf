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

Attributes known_to(const Attributes& attributes, Viewer viewer) {
  Attributes known;
  for (const Attribute& attribute : attributes) {
    if (const Value& value = seen(attribute, viewer); value.known()) {
      known.set({attribute.name, value});
    }
  }
  return known;
}

// Makes unknown whatever the viewer may not see in one node of a copy of the tree.
void veil(Tree& copy, const Tree& tree, NodeId id, Viewer viewer) {
  for (const Attribute& attribute : tree[id]) {
    if (!admits(attribute.audience, viewer)) {
      copy.set(id, attribute.name, {}, attribute.audience);
    }
  }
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
    veil(filtered, tree, id, viewer);
  }
  return filtered;
}

void copy_as_seen(Tree& view, const Tree& tree, NodeId id, Viewer viewer) {
  view.share(id, tree);
  if (tree.find(id) != nullptr) {
    veil(view, tree, id, viewer);
  }
}

bool looks_alike_to_all(const Node* node) {
  return node == nullptr || std::ranges::none_of(*node, is_private, &Attribute::audience);
}

Patch view(const Tree& before, const Tree& after, Viewer viewer) {
  return view(before, after, touched(before, after), viewer);
}

Patch view(const Tree& before, const Tree& after, const NodeIds& ids, Viewer viewer) {
  return difference(before, after, ids, [viewer](const Attribute& attribute) {
    return admits(attribute.audience, viewer) && attribute.value.known() ? std::optional{everyone}
                                                                         : std::nullopt;
  });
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
