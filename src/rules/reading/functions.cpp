// A game's own functions: <NAME arg0="..." action="..."/>.
#include <algorithm>

#include "rules/reading/reading.h"

namespace feltwork::rules::reading {
namespace {

const std::vector<std::string_view> body_names{"action", "integer", "bool", "string", "list", "object"};

bool is_body(const Setting& setting) {
  return std::ranges::count(body_names, setting.name) > 0;
}

const Setting& body_of(const Element& element) {
  for (const Setting& setting : element.settings) {
    if (!is_body(setting) && !is_argument(setting.name)) {
      throw Fault{setting.place, "a function has no attribute " + in_quotes(setting.name),
                  suggestion(setting.name, body_names,
                             "It has arg0 and so on, and one of " + alternatives(body_names) + ".")};
    }
  }
  if (std::ranges::count_if(element.settings, is_body) != 1) {
    throw Fault{element.place, element.name + " needs one body",
                "Give it one of " + alternatives(body_names) + ", to say what it gives back."};
  }
  if (!element.children.empty()) {
    throw Fault{element.children[0].place, "a function holds no elements", "End its tag with />."};
  }
  return *std::ranges::find_if(element.settings, is_body);
}

void check_name(Reading& reading, const Element& element, const dhg::GameFunction& function) {
  const auto hook = std::ranges::find(reading.builtins.hooks, function.name, &Hook::name);
  if (hook != reading.builtins.hooks.end() && (hook->needs.empty() || reading.game.has_object(hook->needs))) {
    reading.mentions.called.insert(function.name);
    if (function.returns != hook->gives ||
        function.parameters.size() > world::words_of(hook->parameters).size()) {
      throw Fault{element.place, "the table calls " + function.name + " as an " +
                                     std::string{dhg::to_text(hook->gives)} + ", with " +
                                     std::string{hook->parameters}};
    }
  }
  if (reading.game.program.builtin(function.name) != nullptr) {
    reading.findings.warn(element.place, "this hides the built-in " + function.name, "Give it another name.");
  }
}

}  // namespace

bool is_function(const Element& element) {
  return dhg::is_name(element.name);
}

void declare_functions(Reading& reading, const std::vector<Element>& functions) {
  dhg::Program& program = reading.game.program;
  for (const Element& element : functions) {
    reading.findings.attempt(element.place, [&] {
      dhg::GameFunction function{element.name, parameters_of(element),
                                 dhg::type_from(body_of(element).name).value()};
      check_name(reading, element, function);
      if (!program.function_numbers.emplace(element.name, program.functions.size()).second) {
        throw Fault{element.place, "there is a " + element.name + " already",
                    "Give one of them another name."};
      }
      program.functions.push_back(std::move(function));
    });
  }
}

void compile_functions(Reading& reading, const std::vector<Element>& functions) {
  dhg::Program& program = reading.game.program;
  for (const Element& element : functions) {
    dhg::GameFunction& function = program.functions[program.function_numbers.at(element.name)];
    function.code = reading.compile(body_of(element), {function.returns, function.parameters});
  }
}

}  // namespace feltwork::rules::reading
