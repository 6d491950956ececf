#include "rules/definition.h"

#include <algorithm>
#include <limits>
#include <pugixml.hpp>

namespace feltwork::rules {
namespace {

using Element = pugi::xml_node;
using Kind = FlowNode::Kind;

// Thrown with a place in the text, which read_definition turns into a line.
struct Fault {
  std::ptrdiff_t offset;
  std::string message;
};

[[noreturn]] void fail(Element element, const std::string& message) {
  throw Fault{element.offset_debug(), "<" + std::string{element.name()} + "> " + message};
}

std::string required(Element element, const char* attribute) {
  std::string text = element.attribute(attribute).value();
  if (text.empty()) {
    fail(element, "needs " + std::string{attribute});
  }
  return text;
}

std::vector<int> numbers(Element element, const char* attribute, const char* otherwise) {
  std::vector<int> read;
  std::string_view text = element.attribute(attribute).as_string(otherwise);
  for (std::string_view word = world::take_word(text); !word.empty(); word = world::take_word(text)) {
    const std::int64_t number = world::read_value(word).integer(-1);
    if (number < 0 || number > std::numeric_limits<int>::max()) {
      fail(element, "has '" + std::string{word} + "' in " + attribute + ", which is not a whole number");
    }
    read.push_back(static_cast<int>(number));
  }
  if (read.empty()) {
    fail(element, "needs " + std::string{attribute});
  }
  return read;
}

int number(Element element, const char* attribute, const char* otherwise = "") {
  return numbers(element, attribute, otherwise).front();
}

world::Attributes attributes_of(Element element) {
  world::Attributes attributes;
  for (const pugi::xml_attribute attribute : element.attributes()) {
    if (!world::is_reserved(attribute.name())) {
      attributes.set({world::Name{attribute.name()}, world::read_value(attribute.value())});
    }
  }
  return attributes;
}

template <typename Step>
Step step_named(Element element, const char* attribute, const Builtins& builtins) {
  const std::string name = required(element, attribute);
  const auto found = builtins.steps.find(name);
  if (found == builtins.steps.end()) {
    fail(element, "names the step '" + name + "', which does not exist");
  }
  if (!std::holds_alternative<Step>(found->second.step)) {
    fail(element, "cannot use '" + name + "', which is another kind of step");
  }
  return std::get<Step>(found->second.step);
}

// The place, among these siblings, of the only one whose `key` is what the element's `attribute` says.
int place_among(const auto& siblings, const char* key, Element element, const char* attribute) {
  const std::string wanted = required(element, attribute);
  const auto matches = [&](Element sibling) { return sibling.attribute(key).value() == wanted; };
  const auto count = std::count_if(siblings.begin(), siblings.end(), matches);
  if (count != 1) {
    fail(element, "names '" + wanted + (count == 0 ? "', which does not exist" : "', which is used twice"));
  }
  return static_cast<int>(
      std::distance(siblings.begin(), std::find_if(siblings.begin(), siblings.end(), matches)));
}

// Where an edge leads. One that is left out leads to the node written next.
int edge(Element element, const char* attribute) {
  const auto siblings = element.parent().children();
  if (element.attribute(attribute).empty()) {
    const int own = place_among(siblings, "id", element, "id");
    return element.next_sibling().empty() ? FlowNode::end : own + 1;
  }
  return required(element, attribute) == "end" ? FlowNode::end
                                               : place_among(siblings, "id", element, attribute);
}

void read_prompt(FlowNode& node, Element element, const Builtins& builtins) {
  node.step = step_named<PromptStep>(element, "step", builtins);
  if (!element.attribute("asides").empty()) {
    node.asides = step_named<PromptStep>(element, "asides", builtins);
  }
  const std::string_view close = element.attribute("close").as_string("all");
  if (close != "all" && close != "first") {
    fail(element, "must close at 'all' or 'first'");
  }
  node.closes_at_first = close == "first";
  node.default_verb = world::Name{element.attribute("default").as_string("pass")};
  node.timeout_ms = number(element, "timeout", "0");
}

FlowNode read_node(Element element, const Builtins& builtins) {
  FlowNode node{.id = world::Name{required(element, "id")}, .arguments = attributes_of(element)};
  const std::string_view kind = element.name();
  node.next = edge(element, kind == "predicate" ? "yes" : "next");
  if (kind == "action") {
    node.step = step_named<ActionStep>(element, "step", builtins);
  } else if (kind == "predicate") {
    node.kind = Kind::predicate;
    node.step = step_named<PredicateStep>(element, "step", builtins);
    node.otherwise = edge(element, "no");
  } else if (kind == "prompt") {
    node.kind = Kind::prompt;
    read_prompt(node, element, builtins);
  } else if (kind == "chance") {
    node.kind = Kind::chance;
    node.step = step_named<ChanceStep>(element, "step", builtins);
  } else if (kind == "pause") {
    node.kind = Kind::pause;
    node.timeout_ms = number(element, "timeout");
  } else if (kind == "subflow") {
    node.kind = Kind::subflow;
    node.flow = place_among(element.parent().parent().children("flow"), "name", element, "flow");
  } else {
    fail(element, "is not an action, predicate, prompt, chance, pause or subflow");
  }
  return node;
}

Flow read_flow(Element element, const Builtins& builtins) {
  Flow flow{required(element, "name")};
  for (const Element child : element.children()) {
    flow.nodes.push_back(read_node(child, builtins));
  }
  if (flow.nodes.empty()) {
    fail(element, "is empty");
  }
  return flow;
}

Option read_option(Element element) {
  Option option{world::Name{required(element, "name")}, number(element, "default"),
                numbers(element, "choices", "0 1")};
  if (std::ranges::count(option.choices, option.standard) == 0) {
    fail(element, "has a default that is not among its choices");
  }
  return option;
}

Object read_object(Element element) {
  Object object{world::Name{element.name()}, world::Name{element.attribute("name").value()}};
  const std::string_view each = element.attribute("each").value();
  if (each == "seat" || each == "team") {
    object.each = each == "seat" ? Object::Each::seat : Object::Each::team;
  } else if (!each.empty()) {
    fail(element, "can be made for each 'seat' or each 'team'");
  }
  object.attributes = attributes_of(element);
  object.attributes.unset("each"_n);
  return object;
}

Domain read_domain(Element element) {
  Domain domain{world::Name{required(element, "name")}};
  const std::string values = required(element, "values");
  std::string_view rest = values;
  for (std::string_view word = world::take_word(rest); !word.empty(); word = world::take_word(rest)) {
    domain.values.push_back(world::read_value(word));
  }
  return domain;
}

Definition read_game(Element element, const Builtins& builtins) {
  const std::vector<int> seats = numbers(element, "seats", "");
  Definition game{.id = required(element, "id"),
                  .name = required(element, "name"),
                  .min_seats = seats.front(),
                  .max_seats = seats.back(),
                  .teams = number(element, "teams", "0"),
                  .width_mm = number(element, "width", "600"),
                  .height_mm = number(element, "height", "600"),
                  .start = place_among(element.children("flow"), "name", element, "start"),
                  .samplers = builtins.samplers};
  if (game.min_seats < 1 || game.min_seats > game.max_seats || game.max_seats > world::most_seats) {
    fail(element, "must have from 1 to " + std::to_string(world::most_seats) + " seats");
  }
  if (!element.attribute("bot").empty()) {
    game.easy_bot = step_named<BotStep>(element, "bot", builtins);
  }
  for (const Element option : element.child("options").children()) {
    game.options.push_back(read_option(option));
  }
  for (const Element object : element.child("objects").children()) {
    game.objects.push_back(read_object(object));
    if (!object.attribute("sort").empty()) {
      game.sorts[required(object, "sort")] = step_named<SortStep>(object, "sort", builtins);
    }
  }
  for (const Element secret : element.children("secret")) {
    game.domains.push_back(read_domain(secret));
  }
  for (const Element flow : element.children("flow")) {
    game.flows.push_back(read_flow(flow, builtins));
  }
  return game;
}

}  // namespace

SharedDefinition read_definition(std::string source, const Builtins& builtins, const std::string& file) {
  try {
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(source.data(), source.size()); !parsed) {
      throw Fault{parsed.offset, parsed.description()};
    }
    Definition definition = read_game(document.document_element(), builtins);
    definition.source = std::move(source);
    return std::make_shared<const Definition>(std::move(definition));
  } catch (const Fault& fault) {
    const auto line =
        1 + std::ranges::count(source.substr(0, std::max<std::ptrdiff_t>(fault.offset, 0)), '\n');
    throw std::runtime_error{file + ":" + std::to_string(line) + ": " + fault.message};
  }
}

}  // namespace feltwork::rules
