#include "rules/flow.h"

#include <algorithm>

namespace feltwork::rules {

using world::NodeId;
using world::root;
using Kind = FlowNode::Kind;

namespace {

constexpr int most_steps_between_rests = 100'000;
constexpr std::size_t deepest_stack = 64;

struct Position {
  const Flow* flow = nullptr;
  int index = FlowNode::end;

  const FlowNode& node() const { return flow->nodes[index]; }
};

Position position_of(const Definition& definition, const world::Node& frame) {
  const auto flow = std::ranges::find(definition.flows, frame.text("flow"_n), &Flow::name);
  if (flow != definition.flows.end()) {
    const auto node = std::ranges::find(flow->nodes, frame.text("at"_n),
                                        [](const FlowNode& each) { return each.id.text(); });
    if (node != flow->nodes.end()) {
      return {&*flow, static_cast<int>(node - flow->nodes.begin())};
    }
  }
  throw std::runtime_error{"the game rests at a node that its definition lacks"};
}

class Runner {
 public:
  Runner(const Definition& definition, world::Tree& game, world::Events* events)
      : definition_{definition}, game_{game}, events_{events}, stack_{game.child(root, "flow"_n)} {}

  void enter(int flow) {
    if (game_[stack_].children.size() >= deepest_stack) {
      fail("calls sub-flows too deeply");
    }
    position_ = {&definition_.flows[flow], 0};
    game_.add(stack_, "frame"_n, {}, {{"flow"_n, position_.flow->name}});
  }

  // Takes up the innermost flow after the node at which it stands.
  void step_over() {
    position_ = position_of(definition_, game_[frame()]);
    position_.index = position_.node().next;
  }

  void run() {
    for (int steps = 0; steps < most_steps_between_rests; ++steps) {
      if (position_.index == FlowNode::end ? !leave() : !visit(position_.node())) {
        return;
      }
    }
    fail("loops without asking anyone");
  }

 private:
  NodeId frame() const { return game_[stack_].children.back(); }

  [[noreturn]] void fail(const std::string& problem) const {
    throw std::runtime_error{"the flow '" + position_.flow->name + "' " + problem};
  }

  // Both return whether to run on.
  bool leave() {
    game_.remove(frame());
    if (game_[stack_].children.empty()) {
      game_.remove_children(root, "prompt"_n);
      set_winners(game_, game_[root].integer("winners"_n));
      return false;
    }
    step_over();
    return true;
  }

  bool visit(const FlowNode& node) {
    const Scene scene{game_, node.arguments};
    switch (node.kind) {
      case Kind::action:
        std::get<ActionStep>(node.step)({game_, node.arguments, events_});
        break;
      case Kind::predicate:
        position_.index = std::get<PredicateStep>(node.step)(scene) ? node.next : node.otherwise;
        return true;
      case Kind::subflow:
        game_.set(frame(), "at"_n, node.id.text());
        enter(node.flow);
        return true;
      case Kind::prompt:
        if (const world::Seats seats = std::get<PromptStep>(node.step).seats(scene); seats != 0) {
          rest(node, seats);
          return false;
        }
        break;
      case Kind::chance:
      case Kind::pause:
        rest(node, 0);
        return false;
    }
    position_.index = node.next;
    return true;
  }

  void rest(const FlowNode& node, world::Seats seats) {
    game_.set(frame(), "at"_n, node.id.text());
    const std::optional<NodeId> open = game_.find_child(root, "prompt"_n);
    const NodeId prompt = open ? *open : game_.add(root, "prompt"_n);
    game_.rename(prompt, node.id);
    game_.set(prompt, "seats"_n, seats);
    game_.set(prompt, "serial"_n, game_[prompt].integer("serial"_n) + 1);
  }

  const Definition& definition_;
  world::Tree& game_;
  world::Events* events_;
  NodeId stack_;
  Position position_;
};

}  // namespace

const FlowNode* resting_node(const Definition& definition, const world::Tree& game) {
  const std::vector<NodeId>& frames = game[game.child(root, "flow"_n)].children;
  return frames.empty() ? nullptr : &position_of(definition, game[frames.back()]).node();
}

void start_flow(const Definition& definition, world::Tree& game, world::Events* events) {
  Runner runner{definition, game, events};
  runner.enter(definition.start);
  runner.run();
}

void resume_flow(const Definition& definition, world::Tree& game, world::Events* events) {
  Runner runner{definition, game, events};
  runner.step_over();
  runner.run();
}

}  // namespace feltwork::rules
