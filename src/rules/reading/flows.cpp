// Flows, their nodes, and the edges between them.
#include <algorithm>

#include "rules/reading/reading.h"

namespace feltwork::rules::reading {
namespace {

using Kind = FlowNode::Kind;
using dhg::Type;

int flow_named(const Definition& game, const Setting& setting) {
  const auto found = game.flow_numbers.find(setting.value);
  if (found == game.flow_numbers.end()) {
    throw Fault{setting.value_place, "there is no flow " + in_quotes(setting.value),
                suggestion(setting.value, names_of(game.flows, &Flow::name))};
  }
  return found->second;
}

template <typename Step>
void read_step(Reading& reading, const Element& element, FlowNode& node) {
  const Builtin& builtin = reading.step<Step>(element.required("step"));
  node.step = builtin.step;
  const std::vector<std::string_view> wanted = world::words_of(builtin.arguments);
  const Tag& tag = *tag_of(element, reading.builtins.tags);
  for (const Setting& setting : element.settings) {
    if (tag.field(setting.name) == nullptr && std::ranges::count(wanted, setting.name) == 0) {
      std::vector<std::string_view> known = names_of(tag.fields, &Field::name);
      known.insert(known.end(), wanted.begin(), wanted.end());
      throw Fault{setting.place, "this step takes no " + in_quotes(setting.name),
                  suggestion(setting.name, known)};
    }
  }
  for (const std::string_view name : wanted) {
    node.arguments.set({world::Name{name}, world::read_value(element.required(name).value)});
  }
  if (node.arguments.has("option"_n)) {
    reading.mentions.options.push_back(
        {std::string{element.text("option")}, element.find("option")->value_place});
  }
}

template <typename Step>
void read_body(Reading& reading, const Element& element, const char* code, const dhg::Scope& scope,
               FlowNode& node) {
  const bool has_step = element.find("step") != nullptr;
  if (has_step == (element.find(code) != nullptr)) {
    throw Fault{element.place, "<" + element.name + "> needs either " + code + " or step",
                has_step ? "Take one away." : "Add " + std::string{code} + "=\"...\"."};
  }
  if (has_step) {
    read_step<Step>(reading, element, node);
  } else {
    node.code = reading.compile(element, code, scope);
  }
}

void read_call(Reading& reading, const Element& element, const dhg::Names& variables, FlowNode& node) {
  node.callee = flow_named(reading.game, element.required("flow"));
  const Flow& callee = reading.game.flows[node.callee];
  const std::vector<std::string_view> wanted{callee.parameters.begin(), callee.parameters.end()};
  for (const Setting& setting : element.settings) {
    if (dhg::is_name(setting.name) && std::ranges::count(wanted, setting.name) == 0) {
      throw Fault{setting.place, "the flow " + in_quotes(callee.name) + " has no parameter " + setting.name,
                  suggestion(setting.name, wanted, "Declare it there with arg0=\"" + setting.name + "\".")};
    }
  }
  for (const std::string_view name : wanted) {
    node.parameters.emplace_back(
        world::Name::bounded(name),
        reading.compile(element.required(name), {.gives = Type::any, .variables = variables}));
  }
}

void read_node(Reading& reading, const Element& element, const dhg::Names& variables, FlowNode& node) {
  const Flow& flow = reading.game.flows[node.flow];
  const int own = flow.node_numbers.at(node.id.text());
  const int following = own + 1 < std::ssize(flow.nodes) ? own + 1 : FlowNode::end;
  const dhg::Scope changes{.variables = variables};
  node.next = node.otherwise = following;
  reading.findings.attempt(element.place, [&] {
    node.next = edge(flow, element, element.name == "predicate" ? "yes" : "next", following);
    node.otherwise = edge(flow, element, "no", element.name == "predicate" ? following : node.next);
  });
  if (element.name == "action") {
    read_body<ActionStep>(reading, element, "do", changes, node);
  } else if (element.name == "predicate") {
    node.kind = Kind::predicate;
    read_body<PredicateStep>(reading, element, "if",
                             {.gives = Type::boolean, .variables = variables, .may_change = false}, node);
  } else if (element.name == "chance") {
    node.kind = Kind::chance;
    read_body<ChanceStep>(reading, element, "do", changes, node);
  } else if (element.name == "pause") {
    node.kind = Kind::pause;
    read_timeout(reading, element, variables, node);
  } else if (element.name == "wait") {
    node.kind = Kind::wait;
    read_wait(reading, element, variables, node);
  } else if (element.name == "subflow") {
    node.kind = Kind::subflow;
    read_call(reading, element, variables, node);
  } else {
    node.kind = Kind::prompt;
    if (element.find("step") != nullptr) {
      read_step<PromptStep>(reading, element, node);
    }
    read_prompt(reading, element, variables, node);
  }
}

void declare_flow(Reading& reading, const Element& element) {
  Definition& game = reading.game;
  Flow flow{std::string{word_in(element.required("name")).text()}, parameters_of(element)};
  const int number = static_cast<int>(game.flows.size());
  for (const Element& child : element.children) {
    const Setting& id = child.required("id");
    const FlowNode& node =
        flow.nodes.emplace_back(FlowNode{.id = word_in(id), .flow = number, .place = child.place});
    if (id.value == "end" || id.value == "fail" ||
        !flow.node_numbers.emplace(node.id.text(), flow.nodes.size() - 1).second) {
      throw Fault{id.value_place, in_quotes(id.value) + " has a meaning in this flow already",
                  "Give this node another id."};
    }
  }
  if (flow.nodes.empty()) {
    throw Fault{element.place, "this flow is empty", "Add a node, such as <action id=\"start\" do=\"\"/>."};
  }
  if (!game.flow_numbers.emplace(flow.name, number).second) {
    throw Fault{element.place, "there is a flow " + in_quotes(flow.name) + " already"};
  }
  game.flows.push_back(std::move(flow));
}

}  // namespace

int edge(const Flow& flow, const Element& element, std::string_view setting, int otherwise) {
  const Setting* target = element.find(setting);
  if (target == nullptr) {
    return otherwise;
  }
  if (target->value == "end" || target->value == "fail") {
    return target->value == "end" ? FlowNode::end : FlowNode::fail;
  }
  if (const auto found = flow.node_numbers.find(target->value); found != flow.node_numbers.end()) {
    return found->second;
  }
  std::vector<std::string_view> ids =
      names_of(flow.nodes, [](const FlowNode& node) { return node.id.text(); });
  ids.insert(ids.end(), {"end", "fail"});
  throw Fault{
      target->value_place,
      "this edge dangles: the flow " + in_quotes(flow.name) + " has no node " + in_quotes(target->value),
      suggestion(target->value, ids, "Name one of its nodes, or end.")};
}

void read_flows(Reading& reading, const Element& game) {
  Definition& definition = reading.game;
  reading.each(game.children, "flow", [&](const Element& element) { declare_flow(reading, element); });
  if (std::ranges::count(game.children, "flow", &Element::name) != std::ssize(definition.flows)) {
    return;
  }
  if (definition.flows.empty()) {
    throw Fault{game.place, "this game has no flow, so nothing would ever happen",
                "Add a <flow name=\"match\"> with a <prompt> that offers its moves."};
  }
  const auto own = std::ranges::find(definition.flows, game.place.file,
                                     [](const Flow& flow) { return flow.nodes[0].place.file; });
  definition.start = own != definition.flows.end() ? own->nodes[0].flow : 0;
  if (const Setting* start = game.find("start")) {
    reading.findings.attempt(start->place, [&] { definition.start = flow_named(definition, *start); });
  }
  reading.each(game.children, "flow", [&](const Element& element) {
    const dhg::Names variables = parameters_of(element, element.find("locals"));
    Flow& flow = definition.flows[flow_named(definition, element.required("name"))];
    flow.variables = variables;
    for (std::size_t number = 0; number < flow.nodes.size() && !reading.findings.overflows(); ++number) {
      const Element& child = element.children[number];
      reading.findings.attempt(child.place,
                               [&] { read_node(reading, child, variables, flow.nodes[number]); });
    }
  });
}

}  // namespace feltwork::rules::reading
