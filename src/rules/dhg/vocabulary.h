// The names that code can use at one point, and what to say of one that is not among them.
#pragma once

#include "rules/dhg/compiler.h"

namespace feltwork::rules::dhg {

// A name means a local, else a variable, a game's function, an object, and last a built-in. So a built-in
// that a later release adds never changes what a game means.
struct Vocabulary {
  const Program& program;
  const Scope& scope;
  Names locals;  // by slot

  std::optional<int> slot_of(std::string_view name) const;
  bool is_variable(std::string_view name) const;

  // Whether the name can stand for an object, and so start a chain.
  bool is_value(std::string_view name) const;

  Fault unknown(const Syntax& name) const;
  void require_gid(const Syntax& gid) const;
};

}  // namespace feltwork::rules::dhg
