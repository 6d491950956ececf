#include "rules/reading/reading.h"

#include <algorithm>

namespace feltwork::rules::reading {

dhg::Code Reading::compile(const Setting& setting, const dhg::Scope& scope) {
  dhg::Code code;
  if (!findings.overflows()) {
    findings.attempt(setting.value_place, [&] {
      code =
          dhg::compile(game.program, dhg::parse(setting.value, setting.places()), scope, findings, mentions);
    });
  }
  return code;
}

std::optional<dhg::Code> Reading::compile(const Element& element, std::string_view setting,
                                          const dhg::Scope& scope) {
  const Setting* found = element.find(setting);
  return found != nullptr ? std::optional{compile(*found, scope)} : std::nullopt;
}

const Builtin& Reading::step(const Setting& setting, std::size_t kind) {
  std::vector<std::string_view> usable;
  for (const auto& [name, builtin] : builtins.steps) {
    if (builtin.step.index() == kind) {
      usable.emplace_back(name);
    }
  }
  const auto found = builtins.steps.find(setting.value);
  if (found == builtins.steps.end()) {
    throw Fault{setting.value_place, "there is no step " + in_quotes(setting.value),
                suggestion(setting.value, usable)};
  }
  if (found->second.step.index() != kind) {
    throw Fault{setting.value_place, in_quotes(setting.value) + " is a step for another kind of element"};
  }
  if (const std::string lack = found->second.lacks != nullptr ? found->second.lacks(game) : "";
      !lack.empty()) {
    throw Fault{setting.value_place, in_quotes(setting.value) + " works only in a game " + lack};
  }
  return found->second;
}

dhg::Names parameters_of(const Element& element, const Setting* more) {
  dhg::Names names;
  const auto add = [&](const Setting& setting, std::string_view name) {
    if (!dhg::is_name(name)) {
      throw Fault{setting.value_place, in_quotes(name) + " cannot be a name in code",
                  "Write it as one word in capitals, such as CARD."};
    }
    if (std::ranges::count(names, name) > 0) {
      throw Fault{setting.value_place, in_quotes(name) + " is used twice"};
    }
    names.emplace_back(name);
  };
  while (const Setting* setting = element.find("arg" + std::to_string(names.size()))) {
    add(*setting, setting->value);
  }
  if (std::ranges::count_if(element.settings, is_argument, &Setting::name) > std::ssize(names)) {
    throw Fault{element.place, "arg" + std::to_string(names.size()) + " is missing",
                "Number the arguments arg0, arg1 and so on."};
  }
  constexpr std::size_t most_names = 200;
  for (const std::string_view name : world::words_of(more != nullptr ? more->value : std::string_view{})) {
    if (names.size() >= most_names) {
      throw Fault{more->value_place, "a flow can have " + std::to_string(most_names) + " variables"};
    }
    add(*more, name);
  }
  return names;
}

world::Name word_in(const Setting& setting) {
  if (!is_plain_name(setting.value)) {
    throw Fault{setting.value_place, in_quotes(setting.value) + " cannot be a " + setting.name,
                "Write one word of letters from a to z, digits and '_'."};
  }
  return world::Name::bounded(setting.value);
}

}  // namespace feltwork::rules::reading
