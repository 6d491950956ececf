// One branch of the world: nodes with stable ids, attributes and ordered children.
//
// A tree is a value. Copies share their nodes until one is changed, so a copy is a cheap checkpoint,
// and a transaction is a change to a copy that is kept or thrown away.
#pragma once

#include <array>
#include <bitset>
#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "world/attributes.h"

namespace feltwork::world {

using NodeId = int;
using NodeIds = boost::container::small_vector<NodeId, 40>;  // for passing results
constexpr NodeId root = 0;
constexpr NodeId most_nodes = 1 << 20;

// Which nodes and attributes exist is public; only attributes' values can be secret.
struct Node : Attributes {
  Name kind;
  Name name;
  NodeId parent = root;
  std::vector<NodeId> children;

  bool operator==(const Node&) const = default;
};

// Picks nodes of one kind and, if it is given, of one name.
struct Selector {
  Selector(Name of_kind, Name named = {}) : kind{of_kind}, name{named} {}

  bool picks(const Node& node) const { return node.kind == kind && (name.empty() || node.name == name); }

  Name kind;
  Name name;
};

class Tree {
 public:
  // A tree with no nodes, for a patch to fill.
  Tree() = default;
  explicit Tree(Name root_kind);

  // The reference lasts until the tree next changes. Throws if there is no such node.
  const Node& operator[](NodeId id) const {
    const Node* node = find(id);
    if (node == nullptr) {
      throw_no_node(id);
    }
    return *node;
  }

  const Node* find(NodeId id) const {
    const Shared* shared = id >= 0 && id < id_limit() ? slot(id).get() : nullptr;
    return shared != nullptr ? &shared->node : nullptr;
  }

  // Every id in use is below this.
  NodeId id_limit() const { return static_cast<NodeId>(pages_.size()) * page_size; }

  // The nodes that have, or once had, an attribute that is not for everyone.
  NodeIds with_secrets() const;

  // The ids whose nodes the two trees do not share: all that can differ between them.
  friend NodeIds touched(const Tree& before, const Tree& after);

  // The nth child, from 0, that the selector picks.
  std::optional<NodeId> find_child(NodeId parent, Selector selector, int nth = 0) const;
  NodeId child(NodeId parent, Selector selector, int nth = 0) const;

  // The node at a path from the root, each step KIND[:NAME][[NTH]], such as "zone:hand[2]/card".
  std::optional<NodeId> at(std::string_view path) const;

  // Appends a child. It takes the lowest free id.
  NodeId add(NodeId parent, Name kind, Name name = {}, Attributes attributes = {});
  void remove(NodeId id);
  void remove_children(NodeId parent, Selector selector);
  void move(NodeId id, NodeId new_parent);
  void rename(NodeId id, Name name);

  void set(NodeId id, Name name, Value value, Audience audience = everyone);
  void set_switch(NodeId id, Name name, bool on, Audience audience = everyone);
  void unset(NodeId id, Name name);
  void show(NodeId id, Name name, Audience audience);

  // Replaces, makes or drops one node as it is given; the caller keeps the links between nodes right.
  void put(NodeId id, std::optional<Node> node);

  // The same, with the very node that another tree has at this id.
  void share(NodeId id, const Tree& other);

  bool operator==(const Tree& other) const;

 private:
  struct Shared : boost::intrusive_ref_counter<Shared> {
    explicit Shared(Node from) : node{std::move(from)} {}
    Node node;
  };

  // Pages are shared too, so that copying and comparing trees costs next to nothing for each node.
  static constexpr int page_size = 16;
  using Slot = boost::intrusive_ptr<Shared>;

  struct Page : boost::intrusive_ref_counter<Page> {
    std::array<Slot, page_size> slots;
    std::bitset<page_size> used;
    std::bitset<page_size> secret;
  };

  [[noreturn]] static void throw_no_node(NodeId id);
  const Slot& slot(NodeId id) const { return pages_[id / page_size]->slots[id % page_size]; }
  Page& edit_page(NodeId id);
  Node& edit(NodeId id);

  boost::container::small_vector<boost::intrusive_ptr<Page>, 8> pages_;
};

}  // namespace feltwork::world
