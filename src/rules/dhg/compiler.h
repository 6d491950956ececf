// Looks up each name in a piece of DHG, and checks the count and the types of each call's arguments.
#pragma once

#include "rules/dhg/program.h"
#include "rules/dhg/syntax.h"

namespace feltwork::rules::dhg {

using Names = std::vector<std::string>;

// What a piece of code can name, and what it must give.
struct Scope {
  Type gives = Type::action;
  Names parameters;
  Names variables;  // of its flow
  Names withheld;   // numbers that a player has yet to choose
  bool may_change = true;
};

// What code refers to, for the checks that take the whole game.
struct Mentions {
  std::vector<Mention> read;     // attributes
  std::vector<Mention> options;  // house rules
  std::vector<Mention> sounds;
  std::vector<Mention> secrets;
  std::vector<Mention> texts;  // that are shown, and may be keys
  std::set<std::string> written;
  std::set<std::string> called;
  std::set<std::string> run;  // attributes that DO is given
};

// Throws a fault at the first error. Warnings go to `findings`.
Code compile(const Program& program, const Syntax& syntax, const Scope& scope, Findings& findings,
             Mentions& mentions);

// The scope of code in an object's attribute, which knows that object as SELF.
Scope kept_code_scope();
SharedCode compile_kept_code(const Program& program, std::string_view text, std::span<const Place> places);

}  // namespace feltwork::rules::dhg
