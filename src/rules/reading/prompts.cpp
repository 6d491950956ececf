// Prompts, their moves, and the choices within a move.
#include <algorithm>

#include "rules/dhg/forms.h"
#include "rules/dhg/measures.h"
#include "rules/reading/reading.h"

namespace feltwork::rules::reading {
namespace {

using dhg::Type;

// The built-ins that, as a choice, give a range and not a list.
struct Ranger {
  std::string_view name;
  dhg::Evaluate bounds;
};

constexpr std::array rangers{Ranger{"BETWEEN", dhg::forms::bounds}, Ranger{"GESTURES", dhg::gesture_bounds},
                             Ranger{"SWING", dhg::swing_bounds}};

const Ranger* ranger_in(const Setting& setting) {
  try {
    const dhg::Syntax code = dhg::parse(setting.value, setting.places());
    if (code.items.size() != 1) {
      return nullptr;
    }
    const dhg::Syntax& head = code.items[0].items.empty() ? code.items[0] : code.items[0].items[0];
    const auto* found = std::ranges::find(rangers, head.text, &Ranger::name);
    return found != rangers.end() ? found : nullptr;
  } catch (const Fault&) {
    return nullptr;  // compiling it reports this
  }
}

// Clients know these fields as things on the table.
world::Name tapped_field(std::string_view choice) {
  if (choice == "CARD" || choice == "PIECE" || choice == "DIE") {
    return "piece"_n;
  }
  return choice == "SQUARE" ? "square"_n : choice == "ZONE" ? "zone"_n : world::Name{};
}

void add_choice(Reading& reading, const Setting& setting, dhg::Scope& scope, Move& move) {
  const bool is_a_cards_face =
      setting.name == "FACE" && std::ranges::count(move.choices, "card"_n, &Choice::field) > 0;
  const world::Name field = is_a_cards_face ? "card"_n : world::Name::bounded(lower_case(setting.name));
  const Ranger* ranger = ranger_in(setting);
  Choice choice{field, tapped_field(setting.name), reading.compile(setting, scope), ranger != nullptr,
                ranger != nullptr && ranger->bounds != dhg::forms::bounds};
  if (choice.field == "verb"_n || choice.field == "prompt"_n || choice.field == "ranges"_n ||
      setting.name == "WHO") {
    throw Fault{setting.place, "a choice cannot be called " + setting.name, "Give it another name."};
  }
  if (!choice.tapped.empty() && std::ranges::count(move.choices, choice.tapped, &Choice::tapped) > 0) {
    throw Fault{setting.place, "a move can have one CARD, PIECE or DIE",
                "Ask for the other in the next prompt."};
  }
  if (move.choices.size() == most_choices) {
    throw Fault{setting.place, "a move can have " + std::to_string(most_choices) + " choices"};
  }
  if (ranger != nullptr &&
      choice.from.body.evaluate == reading.game.program.builtin(ranger->name)->evaluate) {
    choice.from.body.evaluate = ranger->bounds;
  } else if (ranger != nullptr && choice.from.body.evaluate != nullptr) {
    throw Fault{setting.value_place, "in a choice, " + std::string{ranger->name} + " must be the built-in",
                "Give yours another name."};
  }
  if (choice.is_measured && std::ranges::count(move.choices, true, &Choice::is_measured) > 0) {
    throw Fault{setting.place, "a move can have one SWING or GESTURES",
                "Ask for the other in the next prompt."};
  }
  (choice.is_ranged ? scope.withheld : scope.parameters).push_back(setting.name);
  move.choices.push_back(choice);
}

// A sentence or a key as it stands, or code that gives one.
std::optional<dhg::Code> reason_of(Reading& reading, const Element& element, const char* setting,
                                   dhg::Scope scope) {
  const Setting* reason = element.find(setting);
  if (reason == nullptr || dhg::looks_like_code(reason->value)) {
    scope.gives = Type::string;
    return reading.compile(element, setting, scope);
  }
  reading.mentions.texts.push_back({reason->value, reason->value_place});
  return dhg::Code{{.evaluate = dhg::forms::text, .text = reason->value, .place = reason->value_place},
                   static_cast<int>(scope.parameters.size())};
}

dhg::Code rolling(const Reading& reading, const Element& element, const dhg::Code& dice) {
  const dhg::Function* roll = reading.game.program.builtin("ROLL");
  if (roll == nullptr) {
    throw Fault{element.find("roll")->place, "there are no dice to roll"};
  }
  if (const Setting* clash = element.find("DICE")) {
    throw Fault{clash->place, "a move with a roll cannot have a choice called DICE", "Give it another name."};
  }
  return {{.evaluate = roll->evaluate, .arguments = {dice.body}, .place = dice.body.place},
          dice.slots,
          dice.nesting + 1};
}

Move read_move(Reading& reading, const Element& element, const dhg::Names& variables) {
  Move move{.verb = word_in(element.required("verb")), .place = element.place};
  dhg::Scope scope{Type::list, {"WHO"}, variables, {}, false};
  for (const bool ranged : {false, true}) {
    for (const Setting& setting : element.settings) {
      if (dhg::is_name(setting.name) && (ranger_in(setting) != nullptr) == ranged) {
        add_choice(reading, setting, scope, move);
      }
    }
  }
  const auto compile = [&](const char* setting, Type gives) {
    scope.gives = gives;
    return reading.compile(element, setting, scope);
  };
  move.test = compile("if", Type::boolean);
  move.reason = reason_of(reading, element, "else", scope);
  move.again = reading.compile(element, "again", {Type::boolean, {"WHO"}, variables, {}, false});
  move.tap = compile("tap", Type::object);
  if (move.tap && element.find("ZONE") != nullptr) {
    throw Fault{element.find("tap")->place, "a move can have a tap or a ZONE, but not both"};
  }
  move.dice = compile("roll", Type::list);
  if (move.dice) {
    move.roll = rolling(reading, element, *move.dice);
  }
  scope.parameters.insert(scope.parameters.end(), scope.withheld.begin(), scope.withheld.end());
  move.worth = compile("worth", Type::integer);
  move.because = reason_of(reading, element, "because", scope);
  scope.parameters.emplace_back("BOT");
  move.policy = compile("policy", Type::integer);
  scope.parameters.pop_back();
  scope.may_change = true;
  move.body = compile("do", Type::action);
  return move;
}

void read_moves(Reading& reading, const Element& element, const dhg::Names& variables, FlowNode& node) {
  std::vector<std::string_view> verbs;
  for (const Element& child : element.children) {
    reading.findings.attempt(child.place, [&] {
      if (std::ranges::count(verbs, child.text("verb")) > 0) {
        throw Fault{child.place, "this prompt has a move " + in_quotes(child.text("verb")) + " already",
                    "Give it another verb."};
      }
      verbs.push_back(child.text("verb"));
      Move move = read_move(reading, child, variables);
      move.next = edge(reading.game.flows[node.flow], child, "next", node.next);
      move.closes = child.find("next") != nullptr;
      (child.name == "move" ? node.moves : node.aside_moves).push_back(std::move(move));
    });
  }
  const Setting* standard = element.find("default");
  if (!node.step && standard != nullptr && std::ranges::count(verbs, standard->value) == 0) {
    throw Fault{standard->value_place, "this prompt has no move " + in_quotes(standard->value),
                suggestion(standard->value, verbs)};
  }
}

}  // namespace

void read_prompt(Reading& reading, const Element& element, const dhg::Names& variables, FlowNode& node) {
  const bool has_moves = std::ranges::count(element.children, "move", &Element::name) > 0;
  if (node.step ? has_moves || element.find("who") != nullptr : !has_moves) {
    throw Fault{element.place,
                node.step ? "a prompt with a step takes its moves and its players from that step"
                          : "this prompt offers no move",
                node.step ? "" : "Put a <move verb=\"...\"/> in it."};
  }
  constexpr std::size_t most_moves = 200;
  if (element.children.size() > most_moves) {
    throw Fault{element.place, "a prompt can have " + std::to_string(most_moves) + " moves",
                "Give one move a choice."};
  }
  node.code =
      reading.compile(element, "who", {.gives = Type::list, .variables = variables, .may_change = false});
  node.evaluation = reading.compile(element, "evaluation", {Type::integer, {"WHO"}, variables, {}, false});
  node.closes_at_first = element.text("close") == "first";
  node.default_verb = world::Name::bounded(element.text("default", "pass"));
  if (const Setting* asides = element.find("asides")) {
    node.asides = std::get<PromptStep>(reading.step<PromptStep>(*asides).step);
  }
  read_timeout(reading, element, variables, node);
  read_moves(reading, element, variables, node);
}

void read_wait(Reading& reading, const Element& element, const dhg::Names& variables, FlowNode& node) {
  if (!reading.game.has_object("arena")) {
    throw Fault{element.place, "a <wait> is for an arena, and this game has none",
                "Add <arena/> to its objects, or use a <pause>."};
  }
  if (element.find("until") == nullptr && element.find("timeout") == nullptr) {
    throw Fault{element.place, "this wait would never end", "Give it an until or a timeout."};
  }
  if (element.text("until").find("CLOCK") != std::string_view::npos) {
    reading.findings.warn(element.find("until")->value_place,
                          "this is tested only when something happens, not as time passes",
                          "For a length of time, give the wait a timeout.");
  }
  node.code = reading.compile(element, "until",
                              {.gives = Type::boolean, .variables = variables, .may_change = false});
  read_timeout(reading, element, variables, node);
  read_moves(reading, element, variables, node);
}

void read_timeout(Reading& reading, const Element& element, const dhg::Names& variables, FlowNode& node) {
  if (world::read_value(element.text("timeout")).text().empty()) {
    node.timeout_ms = number_in(element, "timeout", 0, 0, longest_timeout_ms);
  } else {
    node.timeout = reading.compile(element, "timeout",
                                   {.gives = Type::integer, .variables = variables, .may_change = false});
  }
}

}  // namespace feltwork::rules::reading
