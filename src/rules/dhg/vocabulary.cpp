#include "rules/dhg/vocabulary.h"

#include <algorithm>

namespace feltwork::rules::dhg {
namespace {

// What people who know other languages try first.
std::string_view usual_meaning(std::string_view word) {
  static const std::map<std::string_view, std::string_view> meanings{
      {"+", "ADD"},       {"-", "SUB"},       {"*", "MUL"},    {"/", "DIV"},       {"%", "MOD"},
      {"=", "EQ"},        {"==", "EQ"},       {"!=", "NE"},    {"<", "LT"},        {">", "GT"},
      {"<=", "LE"},       {">=", "GE"},       {"!", "NOT"},    {"PRINT", "TEXT"},  {"SIZE", "COUNT"},
      {"LEN", "COUNT"},   {"RAND", "RANDOM"}, {"MOVE", "PUT"}, {"FOREACH", "FOR"}, {"FILTER", "WHERE"},
      {"CONTAINS", "IN"}, {"CONCAT", "CAT"}};
  const auto found = meanings.find(word);
  return found != meanings.end() ? found->second : std::string_view{};
}

std::vector<std::string_view> all_names(const Vocabulary& words) {
  std::vector<std::string_view> names{words.locals.begin(), words.locals.end()};
  names.insert(names.end(), words.scope.variables.begin(), words.scope.variables.end());
  for (const GameFunction& function : words.program.functions) {
    names.emplace_back(function.name);
  }
  for (const auto& [name, object] : words.program.objects) {
    names.emplace_back(name);
  }
  for (const Group& group : words.program.builtins) {
    for (const Function& function : group.functions) {
      names.push_back(function.name);
    }
  }
  return names;
}

}  // namespace

std::optional<int> Vocabulary::slot_of(std::string_view name) const {
  const auto found = std::find(locals.rbegin(), locals.rend(), name);
  return found != locals.rend() ? std::optional{static_cast<int>(locals.rend() - found) - 1} : std::nullopt;
}

bool Vocabulary::is_variable(std::string_view name) const {
  return std::ranges::count(scope.variables, name) > 0;
}

bool Vocabulary::is_value(std::string_view name) const {
  if (slot_of(name) || is_variable(name)) {
    return true;
  }
  if (const GameFunction* own = program.function(name)) {
    return own->parameters.empty() &&
           (own->returns == Type::object || own->returns == Type::integer || own->returns == Type::string);
  }
  const Function* builtin = program.builtin(name);
  return program.objects.contains(name) ||
         (builtin != nullptr && builtin->signature.empty() && builtin->returns == Type::object);
}

Fault Vocabulary::unknown(const Syntax& name) const {
  const std::string capitals = upper_case(name.text);
  const std::string message = "nothing here is called " + in_quotes(name.text);
  if (std::ranges::count(scope.withheld, name.text) > 0) {
    return {name.place, name.text + " is chosen after this is worked out", "Put the limit in its BETWEEN."};
  }
  if (program.personal.contains(capitals)) {
    return {name.place, "there is one " + in_quotes(lower_case(name.text)) + " for each seat or team",
            "Say whose: (TURN " + lower_case(name.text) + ")."};
  }
  if (capitals == "WHO") {
    return {name.place, message, "WHO is known within a <move>. Pass it on as an argument, or use TURN."};
  }
  if (const std::string_view meant = usual_meaning(capitals); !meant.empty()) {
    return {name.place, message, "Did you mean " + in_quotes(meant) + "?"};
  }
  return {
      name.place, message,
      suggestion(name.text, all_names(*this),
                 name.kind == Syntax::Kind::name ? "If you mean the text, write " + in_quotes(name.text) + "."
                                                 : "A bracket starts with a name in capitals.")};
}

void Vocabulary::require_gid(const Syntax& gid) const {
  if (scope.gives != Type::same && !program.gids.contains(static_cast<world::NodeId>(gid.number))) {
    throw Fault{gid.place, "there is no " + gid.text, "Declare it with <" + gid.text + "/>."};
  }
}

}  // namespace feltwork::rules::dhg
