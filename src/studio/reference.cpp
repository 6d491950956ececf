#include "studio/reference.h"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <sstream>

namespace feltwork::studio {

namespace dhg = rules::dhg;

namespace {

// In the order of Builtin::step's alternatives.
constexpr std::array<std::string_view, 6> step_kinds{"action", "predicate", "prompt",
                                                     "chance", "sort",      "bot"};

json::array words_in(std::string_view text) {
  const std::vector<std::string_view> words = world::words_of(text);
  json::array list(words.begin(), words.end());
  return list;
}

json::object describe(const dhg::Function& function, std::string_view group) {
  json::array parameters;
  for (const dhg::Parameter& parameter : function.parameters()) {
    parameters.emplace_back(json::object{{"name", parameter.name},
                                         {"type", to_text(parameter.type)},
                                         {"optional", parameter.optional},
                                         {"repeated", parameter.repeated}});
  }
  return {{"name", function.name},
          {"group", group},
          {"usage", usage(function.name, function.parameters(), function.returns)},
          {"parameters", std::move(parameters)},
          {"returns", to_text(function.returns)},
          {"purpose", function.purpose}};
}

json::object describe(const rules::Tag& tag) {
  json::array attributes;
  for (const rules::Field& field : tag.fields) {
    json::object attribute{{"name", field.name},
                           {"type", to_text(field.type)},
                           {"purpose", field.purpose},
                           {"required", field.required}};
    if (!field.choices.empty()) {
      attribute["choices"] = words_in(field.choices);
    }
    if (!field.standard.empty()) {
      attribute["default"] = field.standard;
    }
    attributes.emplace_back(std::move(attribute));
  }
  return {{"name", tag.name},
          {"parents", words_in(tag.parents)},
          {"purpose", tag.purpose},
          {"open", tag.more != rules::Tag::More::none},
          {"attributes", std::move(attributes)}};
}

std::string prose(std::string_view text) {
  return boost::replace_all_copy(std::string{text}, "<", "\\<");
}

void write_functions(std::ostream& out, const dhg::Group& group) {
  out << "\n## " << group.title << "\n\n| call | takes | gives | |\n|---|---|---|---|\n";
  for (const dhg::Function& function : group.functions) {
    out << "| `" << usage(function.name, function.parameters(), function.returns) << "` |";
    std::string_view separator = " ";
    for (const dhg::Parameter& parameter : function.parameters()) {
      out << std::exchange(separator, ", ") << to_text(parameter.type);
    }
    out << " | " << to_text(function.returns) << " | " << prose(function.purpose) << " |\n";
  }
}

void write_tag(std::ostream& out, const rules::Tag& tag) {
  out << "\n### `<" << tag.name << ">`\n\n" << prose(tag.purpose);
  if (!tag.parents.empty()) {
    out << " It stands in " << rules::alternatives(world::words_of(tag.parents)) << ".";
  }
  out << (tag.more == rules::Tag::More::any ? " It takes attributes of your own too.\n" : "\n");
  if (!tag.fields.empty()) {
    out << "\n| attribute | | |\n|---|---|---|\n";
  }
  for (const rules::Field& field : tag.fields) {
    out << "| `" << field.name << "` | "
        << (field.choices.empty() ? std::string{to_text(field.type)}
                                  : rules::alternatives(world::words_of(field.choices)))
        << (field.required ? ", required" : "") << " | " << prose(field.purpose);
    if (!field.standard.empty()) {
      out << " Left out, it is " << field.standard << ".";
    }
    out << " |\n";
  }
}

}  // namespace

json::object reference_json(const rules::Builtins& builtins) {
  json::array functions;
  for (const dhg::Group& group : builtins.functions) {
    for (const dhg::Function& function : group.functions) {
      functions.emplace_back(describe(function, group.title));
    }
  }
  json::array hooks;
  for (const rules::Hook& hook : builtins.hooks) {
    hooks.emplace_back(json::object{
        {"name", hook.name}, {"parameters", words_in(hook.parameters)}, {"purpose", hook.purpose}});
  }
  json::array steps;
  for (const auto& [name, builtin] : builtins.steps) {
    steps.emplace_back(json::object{
        {"name", name}, {"kind", step_kinds[builtin.step.index()]}, {"purpose", builtin.purpose}});
  }
  json::array elements;
  for (const rules::Tag& tag : builtins.tags) {
    elements.emplace_back(describe(tag));
  }
  return {{"functions", std::move(functions)},
          {"hooks", std::move(hooks)},
          {"steps", std::move(steps)},
          {"elements", std::move(elements)}};
}

std::string reference_markdown(const rules::Builtins& builtins) {
  std::ostringstream out;
  out << "# Reference\n\n"
         "Every built-in, hook, element and step. `feltwork reference` writes this page from the table that "
         "`lint` and\n"
         "the studio use. [dhg.md](dhg.md) explains the language and its types, and [games.md](games.md) the "
         "files.\n"
         "In a call, `?` marks what may be left out and `...` what may repeat.\n";
  for (const dhg::Group& group : builtins.functions) {
    write_functions(out, group);
  }
  out << "\n## Hooks\n\nDefine a function of this name, with as many of these arguments as you need, and the "
         "table calls it. Each is an action, unless it is said to give a number.\n\n"
         "| hook | arguments | when |\n|---|---|---|\n";
  for (const rules::Hook& hook : builtins.hooks) {
    out << "| `" << hook.name << "` | " << hook.parameters << " | " << prose(hook.purpose) << " |\n";
  }
  out << "\n## Elements\n";
  for (const rules::Tag& tag : builtins.tags) {
    write_tag(out, tag);
  }
  out << "\n## Steps in C++\n\n| step | for | |\n|---|---|---|\n";
  for (const auto& [name, builtin] : builtins.steps) {
    out << "| `" << name << "` | " << step_kinds[builtin.step.index()] << " | " << prose(builtin.purpose)
        << " |\n";
  }
  return out.str();
}

}  // namespace feltwork::studio
