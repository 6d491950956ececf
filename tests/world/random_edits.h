// Arbitrary trees for property tests.
#pragma once

#include <rapidcheck.h>

#include "world/tree.h"

namespace feltwork::world {

inline NodeId any_node(const Tree& tree) {
  std::vector<NodeId> ids;
  for (NodeId id = 0; id < tree.id_limit(); ++id) {
    if (tree.find(id) != nullptr) {
      ids.push_back(id);
    }
  }
  return *rc::gen::elementOf(ids);
}

inline Tree after_random_edits(Tree tree) {
  const std::vector<Name> names{"zone"_n, "card"_n, "seat"_n};
  const std::vector<Value> values{{}, 0, -7, 1.0, 2.5, "", "10H", "\"ü\"\n"};
  const auto any_of = [](const auto& choices) {
    return choices[*rc::gen::inRange<std::size_t>(0, choices.size())];
  };
  for (const int edit : *rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange(0, 8)))) {
    const NodeId id = any_node(tree);
    if (edit < 2) {
      tree.add(id, any_of(names), *rc::gen::arbitrary<bool>() ? any_of(names) : Name{});
    } else if (edit == 2 && id != root) {
      tree.remove(id);
    } else if (edit == 3 && id != root && tree[id].children.empty()) {
      const NodeId parent = any_node(tree);
      tree.move(id, parent == id ? root : parent);
    } else if (edit == 4) {
      tree.unset(id, any_of(names));
    } else {
      tree.set(id, any_of(names), any_of(values),
               *rc::gen::element(everyone, no_one, only(0), only(1) | only(2)));
    }
  }
  return tree;
}

}  // namespace feltwork::world
