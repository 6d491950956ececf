#include "world/tree.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace feltwork::world {

Tree::Tree(Name root_kind) {
  put(root, Node{{}, root_kind});
}

void Tree::throw_no_node(NodeId id) {
  throw std::out_of_range{"there is no node " + std::to_string(id)};
}

std::optional<NodeId> Tree::find_child(NodeId parent, Selector selector, int nth) const {
  for (const NodeId id : (*this)[parent].children) {
    if (selector.picks((*this)[id]) && nth-- == 0) {
      return id;
    }
  }
  return std::nullopt;
}

NodeId Tree::child(NodeId parent, Selector selector, int nth) const {
  const std::optional<NodeId> id = find_child(parent, selector, nth);
  if (!id) {
    throw std::out_of_range{"there is no " + std::string{selector.kind.text()} + ":" +
                            std::string{selector.name.text()} + "[" + std::to_string(nth) + "]"};
  }
  return *id;
}

std::optional<NodeId> Tree::at(std::string_view path) const {
  std::optional<NodeId> id = root;
  while (id && !path.empty()) {
    std::string_view step = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(path.size(), step.size() + 1));
    std::int64_t nth = 0;
    if (const auto bracket = step.find('['); bracket != std::string_view::npos && step.ends_with(']')) {
      nth = read_value(step.substr(bracket + 1, step.size() - bracket - 2)).integer(-1);
      step = step.substr(0, bracket);
    }
    const std::size_t colon = step.find(':');
    const std::optional<Name> kind = Name::find(step.substr(0, colon));
    const std::optional<Name> name =
        colon == std::string_view::npos ? Name{} : Name::find(step.substr(colon + 1));
    const bool can_exist = kind && name && nth >= 0 && nth < id_limit();
    id = can_exist ? find_child(*id, {*kind, *name}, static_cast<int>(nth)) : std::nullopt;
  }
  return id;
}

NodeId Tree::add(NodeId parent, Name kind, Name name, Attributes attributes) {
  NodeId id = root;
  while (id < id_limit() && pages_[id / page_size]->used.all()) {
    id += page_size;
  }
  while (find(id) != nullptr) {
    ++id;
  }
  edit(parent).children.push_back(id);
  put(id, Node{std::move(attributes), kind, name, parent});
  return id;
}

void Tree::remove(NodeId id) {
  if (id == root) {
    throw std::invalid_argument{"the root cannot be removed"};
  }
  while (!(*this)[id].children.empty()) {
    remove((*this)[id].children.back());
  }
  std::erase(edit((*this)[id].parent).children, id);
  put(id, std::nullopt);
}

void Tree::remove_children(NodeId parent, Selector selector) {
  while (const std::optional<NodeId> id = find_child(parent, selector)) {
    remove(*id);
  }
}

void Tree::move(NodeId id, NodeId new_parent) {
  for (NodeId above = new_parent; above != root || id == root; above = (*this)[above].parent) {
    if (above == id) {
      throw std::invalid_argument{"a node cannot move into itself"};
    }
  }
  std::erase(edit((*this)[id].parent).children, id);
  edit(new_parent).children.push_back(id);
  edit(id).parent = new_parent;
}

void Tree::rename(NodeId id, Name name) {
  edit(id).name = name;
}

void Tree::set(NodeId id, Name name, Value value, Audience audience) {
  Attribute attribute{name, std::move(value), audience};
  const Attribute* present = (*this)[id].find(name);
  if (present == nullptr || *present != attribute) {
    edit(id).set(std::move(attribute));
    if (audience != everyone) {
      edit_page(id).secret.set(id % page_size);
    }
  }
}

void Tree::set_switch(NodeId id, Name name, bool on, Audience audience) {
  if (on) {
    set(id, name, 1, audience);
  } else {
    unset(id, name);
  }
}

void Tree::unset(NodeId id, Name name) {
  if ((*this)[id].has(name)) {
    edit(id).unset(name);
  }
}

void Tree::show(NodeId id, Name name, Audience audience) {
  if (const Attribute* attribute = (*this)[id].find(name)) {
    set(id, name, attribute->value, audience);
  }
}

void Tree::put(NodeId id, std::optional<Node> node) {
  const auto is_secret = [](const Attribute& attribute) { return attribute.audience != everyone; };
  Page& page = edit_page(id);
  page.used[id % page_size] = node.has_value();
  page.secret[id % page_size] = node && std::ranges::any_of(*node, is_secret);
  page.slots[id % page_size] = node ? new Shared{std::move(*node)} : nullptr;
}

void Tree::share(NodeId id, const Tree& other) {
  const bool exists = other.find(id) != nullptr;
  Page& page = edit_page(id);
  page.used[id % page_size] = exists;
  page.secret[id % page_size] = exists && other.pages_[id / page_size]->secret[id % page_size];
  page.slots[id % page_size] = exists ? other.slot(id) : nullptr;
}

NodeIds Tree::with_secrets() const {
  NodeIds ids;
  for (NodeId first = 0; first < id_limit(); first += page_size) {
    for (auto bits = pages_[first / page_size]->secret.to_ulong(); bits != 0; bits &= bits - 1) {
      ids.push_back(first + std::countr_zero(bits));
    }
  }
  return ids;
}

bool Tree::operator==(const Tree& other) const {
  return std::ranges::all_of(touched(*this, other), [&](NodeId id) {
    return find(id) != nullptr && other.find(id) != nullptr && (*this)[id] == other[id];
  });
}

Tree::Page& Tree::edit_page(NodeId id) {
  if (id < 0 || id >= most_nodes) {
    throw std::length_error{"a tree can have up to " + std::to_string(most_nodes) + " nodes"};
  }
  while (id >= id_limit()) {
    pages_.emplace_back(new Page);
  }
  boost::intrusive_ptr<Page>& page = pages_[id / page_size];
  if (page->use_count() > 1) {
    page = new Page{*page};
  }
  return *page;
}

Node& Tree::edit(NodeId id) {
  const Node& node = (*this)[id];
  Slot& shared = edit_page(id).slots[id % page_size];
  if (shared->use_count() > 1) {
    shared = new Shared{node};
  }
  return shared->node;
}

NodeIds touched(const Tree& before, const Tree& after) {
  static const Tree::Page blank;
  NodeIds ids;
  for (std::size_t page = 0; page < std::max(before.pages_.size(), after.pages_.size()); ++page) {
    const Tree::Page& one = page < before.pages_.size() ? *before.pages_[page] : blank;
    const Tree::Page& other = page < after.pages_.size() ? *after.pages_[page] : blank;
    for (int place = 0; &one != &other && place < Tree::page_size; ++place) {
      if (one.slots[place] != other.slots[place]) {
        ids.push_back(static_cast<NodeId>(page) * Tree::page_size + place);
      }
    }
  }
  return ids;
}

}  // namespace feltwork::world
