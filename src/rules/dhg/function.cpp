#include "rules/dhg/function.h"

#include <algorithm>
#include <array>

namespace feltwork::rules::dhg {
namespace {

constexpr std::array<std::string_view, 15> type_names{"action", "integer", "bool", "string",    "list",
                                                      "object", "any",     "same", "attribute", "audience",
                                                      "sound",  "details", "item", "local",     "variable"};

}  // namespace

std::string_view to_text(Type type) {
  return type_names[static_cast<std::size_t>(type)];
}

std::optional<Type> type_from(std::string_view text) {
  const auto* found = std::ranges::find(type_names, text);
  return found != type_names.end() ? std::optional{static_cast<Type>(found - type_names.begin())}
                                   : std::nullopt;
}

Parameters Function::parameters() const {
  Parameters parameters;
  for (std::string_view word : world::words_of(signature)) {
    const bool optional = word.ends_with('?') || word.ends_with('*');
    const bool repeated = word.ends_with('+') || word.ends_with('*');
    word.remove_suffix(optional || repeated ? 1 : 0);
    const std::size_t colon = word.find(':');
    parameters.push_back(
        {word.substr(0, colon), type_from(word.substr(colon + 1)).value(), optional, repeated});
  }
  return parameters;
}

std::string usage(std::string_view name, const Parameters& parameters, Type returns) {
  std::string text{name};
  if (parameters.empty() && returns != Type::action) {
    return text;
  }
  for (const Parameter& parameter : parameters) {
    text.append(" ")
        .append(parameter.name)
        .append(parameter.repeated   ? "..."
                : parameter.optional ? "?"
                                     : "");
  }
  return returns == Type::action ? "(" + text + ")" : "[" + text + "]";
}

}  // namespace feltwork::rules::dhg
