#include "rules/amend.h"

#include <algorithm>

#include "rules/flow.h"
#include "rules/setup.h"
#include "world/patch.h"

namespace feltwork::rules {

using world::Node;
using world::NodeId;
using world::root;
using world::Tree;

namespace {

std::string called(const Node& node) {
  return "the " + std::string{node.kind.text()} +
         (node.name.empty() ? "" : " " + in_quotes(node.name.text()));
}

// Compares the table as the old rules lay it with the table as the new ones do, and makes each difference on
// the table as it is. Objects are told apart by their GID, or else by kind, name and order.
class Merger {
 public:
  Merger(const Game& game, const Definition& rules)
      : old_rules_{game.definition()},
        new_rules_{rules},
        old_{set_up(old_rules_, seat_count(game.tree()))},
        new_{set_up(rules, seat_count(game.tree()))},
        live_{game.tree()} {}

  Tree merged() {
    merge(root, root, root);
    return live_;
  }

 private:
  using Key = std::tuple<std::string_view, std::string_view, int>;

  static std::map<Key, NodeId> children_of(const Tree& tree, NodeId parent, const Definition& rules) {
    std::map<Key, NodeId> children;
    std::map<Key, int> counts;
    for (const NodeId id : tree[parent].children) {
      Key key{tree[id].kind.text(), tree[id].name.text(), 0};
      std::get<int>(key) = rules.program.gids.contains(id) ? 0 : counts[key]++;
      children[rules.program.gids.contains(id) ? Key{"", "", id} : key] = id;
    }
    return children;
  }

  const Tag& tag_of(const Node& node) const {
    for (const Definition* rules : {&new_rules_, &old_rules_}) {
      if (const auto tag = std::ranges::find(rules->object_tags, node.kind.text(), &Tag::name);
          tag != rules->object_tags.end()) {
        return *tag;
      }
    }
    static const Tag plain;
    return plain;
  }

  [[noreturn]] static void refuse(const Node& node) {
    throw Hindrance{"The change to " + called(node) + " cannot be made in the middle of a match."};
  }

  void merge_attributes(const Node& before, const Node& after, std::optional<NodeId> live) {
    const auto lens = [](const world::Attribute& attribute) { return std::optional{attribute.audience}; };
    const world::Change change = world::change_between(root, before, after, lens);
    const std::vector<std::string_view> fixed = world::words_of(tag_of(after).fixed);
    const auto require_free = [&](world::Name name) {
      if (!live || std::ranges::count(fixed, name.text()) > 0) {
        refuse(after);
      }
    };
    for (const world::Attribute& attribute : change.set) {
      require_free(attribute.name);
      // What play has made of an attribute, such as a player's coins, outweighs a new starting value.
      const world::Attribute* start = before.find(attribute.name);
      const world::Attribute* now = live_[*live].find(attribute.name);
      if (now == nullptr || (start != nullptr && now->value == start->value)) {
        live_.set(*live, attribute.name, attribute.value, attribute.audience);
      }
    }
    for (const world::Name name : change.unset) {
      require_free(name);
      if (const world::Attribute* now = live_[*live].find(name);
          now != nullptr && now->value == before.find(name)->value) {
        live_.unset(*live, name);
      }
    }
    if (before.count("seat"_n, -1) != after.count("seat"_n, -1) ||
        before.text("facing"_n) != after.text("facing"_n)) {
      hide_secrets(new_rules_.program, live_, *live);
      if (const auto conceal = tag_of(after).conceal) {
        conceal(live_, *live);
      }
    }
    if (change.name && live) {
      live_.rename(*live, *change.name);
    }
  }

  void merge(NodeId before, NodeId after, std::optional<NodeId> live) {
    merge_attributes(old_[before], new_[after], live);
    std::map<Key, NodeId> earlier = children_of(old_, before, old_rules_);
    const std::map<Key, NodeId> present =
        live ? children_of(live_, *live, old_rules_) : std::map<Key, NodeId>{};
    const auto live_one = [&](const Key& key, NodeId declared) -> std::optional<NodeId> {
      const auto found = present.find(key);
      if (std::get<0>(key).empty()) {
        return with_gid(declared);
      }
      // Pieces move, so one that lies in the declared one's place may be another.
      const bool can_move = old_[declared].kind == "piece"_n || old_[declared].kind == "die"_n;
      return found != present.end() && (!can_move || found->second == declared) ? std::optional{found->second}
                                                                                : std::nullopt;
    };
    std::set<NodeId> added{new_[after].children.begin(), new_[after].children.end()};
    for (const auto& [key, id] : children_of(new_, after, new_rules_)) {
      if (const auto kept = earlier.extract(key)) {
        merge(kept.mapped(), id, live_one(key, kept.mapped()));
        added.erase(id);
      }
    }
    for (const auto& [key, id] : earlier) {
      if (!keeps_gid(id)) {
        remove(old_[id], live_one(key, id));
      }
    }
    for (const NodeId id : new_[after].children) {
      if (added.contains(id)) {
        add(id, live);
      }
    }
  }

  bool keeps_gid(NodeId id) const {
    return old_rules_.program.gids.contains(id) && new_rules_.program.gids.contains(id);
  }

  std::optional<NodeId> with_gid(NodeId gid) const {
    const Node* node = live_.find(gid);
    return node != nullptr && node->kind == "piece"_n ? std::optional{gid} : std::nullopt;
  }

  void remove(const Node& declared, std::optional<NodeId> live) {
    if (!live || !tag_of(declared).fixed.empty()) {
      refuse(declared);
    }
    if (!live_[*live].children.empty()) {
      throw Hindrance{"The new rules take away " + called(declared) + ", which is not empty."};
    }
    live_.remove(*live);
  }

  void add(NodeId declared, std::optional<NodeId> parent) {
    // It only starts elsewhere, and stays where play has put it.
    if (keeps_gid(declared) && old_.find(declared) != nullptr) {
      merge_attributes(old_[declared], new_[declared], with_gid(declared));
      return;
    }
    const Node& node = new_[declared];
    const bool has_gid = new_rules_.program.gids.contains(declared);
    if (!parent || !tag_of(node).fixed.empty() || (has_gid && live_.find(declared) != nullptr)) {
      refuse(node);
    }
    const NodeId id = has_gid ? declared : live_.add(*parent, node.kind, node.name, node);
    if (has_gid) {
      live_.put(id, Node{static_cast<const world::Attributes&>(node), node.kind, node.name});
      live_.move(id, *parent);
    }
    for (const NodeId child : node.children) {
      add(child, id);
    }
  }

  const Definition& old_rules_;
  const Definition& new_rules_;
  Tree old_;
  Tree new_;
  Tree live_;
};

void require_frames(const Game& game, const Definition& rules) {
  const Tree& tree = game.tree();
  for (const NodeId frame : tree[tree.child(root, "flow"_n)].children) {
    const FlowNode& before = *node_of(game.definition(), tree[frame]);
    const FlowNode* after = node_of(rules, tree[frame]);
    const bool is_the_same =
        after != nullptr && after->kind == before.kind &&
        (before.kind != FlowNode::Kind::subflow ||
         rules.flows[after->callee].name == game.definition().flows[before.callee].name) &&
        rules.flows[after->flow].parameters == game.definition().flows[before.flow].parameters;
    if (!is_the_same) {
      throw Hindrance{"The match stands at " + in_quotes(before.id.text()) + " in the flow " +
                      in_quotes(tree[frame].text("flow"_n)) +
                      ", which the new rules have changed or taken away."};
    }
  }
}

// An attribute that has become a secret is hidden, and one that no longer is could not be guessed.
void follow_secrets(Tree& game, const Definition& before, const Definition& after) {
  for (NodeId id = 0; id < game.id_limit(); ++id) {
    const Node node = game.find(id) != nullptr ? game[id] : Node{};
    for (const world::Attribute& attribute : node) {
      const bool was_secret = before.program.domain(attribute.name) != nullptr;
      const bool is_secret = after.program.domain(attribute.name) != nullptr;
      if (was_secret && !is_secret && attribute.audience != world::everyone) {
        throw Hindrance{"The new rules no longer hide " + in_quotes(attribute.name.text()) +
                        ", which is still a secret."};
      }
      if (is_secret && !was_secret && node.kind != "options"_n) {
        game.show(id, attribute.name, owner_of(node));
      }
    }
  }
}

// A table keeps its house rules, where the new rules still allow them.
void keep_options(Tree& game, const Tree& before, const Definition& rules) {
  const NodeId options = game.child(root, "options"_n);
  for (const Option& option : rules.options) {
    const int chosen = before[before.child(root, "options"_n)].count(option.name, option.standard);
    game.set(options, option.name, std::ranges::count(option.choices, chosen) > 0 ? chosen : option.standard);
  }
}

Game amended(const Game& game, const SharedDefinition& rules) {
  const int seats = seat_count(game.tree());
  if (seats < rules->min_seats || seats > rules->max_seats ||
      (rules->teams != game.definition().teams && !game.result())) {
    throw Hindrance{"The new rules are for another number of players or teams."};
  }
  Tree tree = game.prompt() ? Merger{game, *rules}.merged() : set_up(*rules, seats);
  keep_options(tree, game.tree(), *rules);
  if (game.prompt()) {
    require_frames(game, *rules);
    follow_secrets(tree, game.definition(), *rules);
  }
  Game changed{rules, std::move(tree)};
  changed.check_offers();
  return changed;
}

}  // namespace

std::variant<Game, Hindrance> amend(const Game& game, const SharedDefinition& rules) {
  try {
    return amended(game, rules);
  } catch (const Hindrance& hindrance) {
    return hindrance;
  } catch (const Fault& fault) {
    return Hindrance{std::string{"The new rules would fail here: "} + fault.what()};
  }
}

}  // namespace feltwork::rules
