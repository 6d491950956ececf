// One row of the typed table of built-ins, which serves the compiler, lint, completion and the reference.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/dhg/value.h"

namespace feltwork::rules::dhg {

enum class Type {
  action,
  integer,
  boolean,
  string,
  list,
  object,
  any,
  same,       // whatever the call as a whole must give
  attribute,  // an attribute's name
  audience,   // PUBLIC, PRIVATE or some players
  sound,      // a file in sounds/
  details,    // pairs of a name and a value
  item,       // a new local for each item of the list that follows
  local,      // a new local, to the end of its sequence
  variable,   // a local or a flow's variable that exists
};

std::string_view to_text(Type type);
std::optional<Type> type_from(std::string_view text);

struct Parameter {
  std::string_view name;
  Type type = Type::any;
  bool optional = false;
  bool repeated = false;
};

using Parameters = std::vector<Parameter>;

struct Call;

// A built-in works out its own arguments, so IF and FOR are built-ins like any other.
using Evaluate = Value (*)(Call);

struct Function {
  std::string_view name;
  std::string_view signature;  // each "name:type", followed by ? if it is optional, + or * if it repeats
  Type returns = Type::action;
  Evaluate evaluate = nullptr;
  std::string_view purpose;

  Parameters parameters() const;
};

// The built-ins under one heading of the reference.
struct Group {
  std::string_view title;
  std::span<const Function> functions;
};

// As in "(DRAW player count?)".
std::string usage(std::string_view name, const Parameters& parameters, Type returns);

Group control_functions();
Group number_functions();
Group text_functions();
Group list_functions();
Group object_functions();
Group player_functions();
Group measure_functions();

}  // namespace feltwork::rules::dhg
