#include "rules/flow.h"

#include <algorithm>

namespace feltwork::rules {

using dhg::Call;
using dhg::Known;
using world::NodeId;
using world::root;
using Kind = FlowNode::Kind;

namespace {

constexpr int most_nodes_between_rests = 10'000;
constexpr int most_triggers_in_a_row = 1'000;
constexpr std::size_t deepest_stack = 64;

}  // namespace

const FlowNode* node_of(const Definition& definition, const world::Node& frame) {
  const auto number = definition.flow_numbers.find(frame.text("flow"_n));
  if (number == definition.flow_numbers.end()) {
    return nullptr;
  }
  const Flow& flow = definition.flows[number->second];
  const auto node = flow.node_numbers.find(frame.text("at"_n));
  return node != flow.node_numbers.end() ? &flow.nodes[node->second] : nullptr;
}

const FlowNode* resting_node(const Definition& definition, const world::Tree& game) {
  const std::optional<NodeId> stack =
      game.find(root) != nullptr ? game.find_child(root, "flow"_n) : std::nullopt;
  return !stack || game[*stack].children.empty() ? nullptr
                                                 : node_of(definition, game[game[*stack].children.back()]);
}

Runner::Runner(const Definition& definition, world::Tree& game, const Surroundings& surroundings)
    : definition_{definition},
      game_{game},
      surroundings_{surroundings},
      stack_{game.child(root, "flow"_n)},
      machine_{definition.program, game, surroundings} {}

bool Runner::asks_again(const dhg::Code& test, world::Seat seat) {
  const dhg::Value who = dhg::Value::object(player(game_, seat));
  return machine_.run_in_public(test, {&who, 1},
                                [](Call, const Known& known) { return known.value.truth(); });
}

const FlowNode* Runner::start() {
  enter(definition_.start, nullptr);
  return run(definition_.start, 0);
}

const FlowNode* Runner::leave(const FlowNode& node, int next) {
  run_triggers();
  return run(node.flow, next);
}

const FlowNode* Runner::stay(const FlowNode& node) {
  run_triggers();
  if (has_waited(node)) {
    return run(node.flow, node.next);
  }
  machine_.check_size(node.place);
  return machine_.match_over ? finish() : &node;
}

const FlowNode* Runner::run(int flow, int next) {
  for (int visits = 0; !machine_.match_over; ++visits) {
    if (next < 0) {
      game_.remove(frame());
      if (game_[stack_].children.empty()) {
        break;
      }
      const FlowNode& caller = *node_of(definition_, game_[frame()]);
      flow = caller.flow;
      next = next == FlowNode::fail ? caller.otherwise : caller.next;
      continue;
    }
    const FlowNode& node = definition_.flows[flow].nodes[next];
    if (visits > most_nodes_between_rests) {
      throw Fault{node.place,
                  "the flow " + in_quotes(definition_.flows[flow].name) + " loops here without asking anyone",
                  "Give the loop a way out, or a <prompt>."};
    }
    if (surroundings_.trail != nullptr) {
      surroundings_.trail->push_back(&node);
    }
    const std::optional<int> onward = visit(node);
    if (!onward) {
      machine_.check_size(node.place);
      return &node;
    }
    flow = node.kind == Kind::subflow ? node.callee : flow;
    next = *onward;
  }
  return finish();
}

// Gives the node to go on to, or nothing if the game rests here.
std::optional<int> Runner::visit(const FlowNode& node) {
  switch (node.kind) {
    case Kind::action:
      if (node.code) {
        machine_.run(*node.code);
      } else {
        at_node(node, [&] { std::get<ActionStep> (*node.step)(stage(node)); });
      }
      run_triggers();
      return node.next;
    case Kind::predicate: {
      const bool holds = node.code ? machine_.holds(*node.code) : at_node(node, [&] {
        return std::get<PredicateStep>(*node.step)({game_, node.arguments});
      });
      return holds ? node.next : node.otherwise;
    }
    case Kind::subflow:
      enter(node.callee, &node);
      return 0;
    case Kind::prompt:
      if (const world::Seats seats = seats_asked(node); seats != 0) {
        rest(node, seats);
        return std::nullopt;
      }
      return node.next;
    case Kind::wait:
      if (has_waited(node)) {
        return node.next;
      }
      break;
    case Kind::chance:
    case Kind::pause:
      break;
  }
  rest(node, 0);
  return std::nullopt;
}

void Runner::enter(int flow, const FlowNode* caller) {
  boost::container::small_vector<Known, 4> arguments;
  if (caller != nullptr) {
    if (game_[stack_].children.size() >= deepest_stack) {
      throw Fault{caller->place, "sub-flows nest too deeply here",
                  "To go round again, use next in place of a <subflow>."};
    }
    game_.set(frame(), "at"_n, caller->id.text());
    for (const auto& [name, code] : caller->parameters) {
      arguments.push_back(machine_.run(code, {}, [](Call, const Known& known) { return known; }));
    }
  }
  const NodeId fresh = game_.add(stack_, "frame"_n, {}, {{"flow"_n, definition_.flows[flow].name}});
  for (std::size_t place = 0; place < arguments.size(); ++place) {
    const auto& [name, code] = caller->parameters[place];
    at_node(*caller, [&] { Call{machine_, code.body}.write(fresh, name, arguments[place]); });
  }
}

world::Seats Runner::seats_asked(const FlowNode& node) {
  if (node.step) {
    return at_node(node, [&] { return std::get<PromptStep>(*node.step).seats({game_, node.arguments}); });
  }
  if (!node.code) {
    return world::only(turn(game_));
  }
  return machine_.run_in_public(*node.code, {},
                                [](Call call, const Known& who) { return call.as_seats(who.value); });
}

bool Runner::has_waited(const FlowNode& node) {
  return node.kind == Kind::wait && node.code && !machine_.match_over && machine_.holds(*node.code);
}

void Runner::rest(const FlowNode& node, world::Seats seats) {
  game_.set(frame(), "at"_n, node.id.text());
  const std::optional<NodeId> open = open_prompt(game_);
  const NodeId prompt = open ? *open : game_.add(root, "prompt"_n);
  game_.rename(prompt, node.id);
  game_.set(prompt, "seats"_n, seats);
  game_.set(prompt, "serial"_n, game_[prompt].integer("serial"_n) + 1);
  const std::int64_t timeout_ms =
      node.timeout ? machine_.run_in_public(*node.timeout, {},
                                            [](Call, const Known& known) { return known.value.number(); })
                   : 0;
  if (timeout_ms > 0) {
    game_.set(prompt, "timeout"_n, std::min<std::int64_t>(timeout_ms, longest_timeout_ms));
  } else {
    game_.unset(prompt, "timeout"_n);
  }
}

// The first whose test holds runs, and then all are tried again from the top.
void Runner::run_triggers() {
  for (int count = 0; !machine_.match_over; ++count) {
    const auto due = std::ranges::find_if(
        definition_.triggers, [&](const Trigger& trigger) { return machine_.holds(trigger.test); });
    if (due == definition_.triggers.end()) {
      return;
    }
    if (count == most_triggers_in_a_row) {
      throw Fault{due->place, "the trigger " + in_quotes(due->id) + " goes round in a cycle",
                  "Its `do` must make its `if` false."};
    }
    machine_.run(due->body);
  }
}

const FlowNode* Runner::finish() {
  game_.remove_children(stack_, "frame"_n);
  game_.remove_children(root, "prompt"_n);
  set_winners(game_, game_[root].integer("winners"_n));
  return nullptr;
}

}  // namespace feltwork::rules
