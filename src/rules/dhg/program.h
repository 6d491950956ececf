// A game's DHG, compiled: every name is looked up once, and running it parses nothing.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "rules/dhg/function.h"
#include "rules/problem.h"

namespace feltwork::rules::dhg {

struct Expression {
  Evaluate evaluate = nullptr;
  std::vector<Expression> arguments;
  std::int64_t number = 0;  // a literal, a local's slot or a function's place in the program
  world::Name name;         // of an attribute, a named object or a flow's variable
  std::string text;         // a literal
  Place place;
};

// A function's body, or the code in one attribute. Its first slots take its arguments.
struct Code {
  Expression body;
  int slots = 0;
  int nesting = 0;
};

using SharedCode = std::shared_ptr<const Code>;

struct GameFunction {
  std::string name;
  std::vector<std::string> parameters;
  Type returns = Type::action;
  Code code;
};

// The values that a secret attribute or variable can have, so that a bot can guess it.
struct Domain {
  world::Name attribute;
  std::vector<world::Value> values;
};

// An attribute that a kind of object has without storing it, such as a card's suit. Nothing if it has none.
using Trait = std::optional<Value> (*)(Call, const world::Node&, world::Name);

// Code that was kept in attributes, by its text. Tables and bots on many threads share one.
class CodeCache {
 public:
  SharedCode find(std::string_view text) const;

  // What the game's files hold stays; what was made in play is dropped when there is much of it.
  void keep_declared(std::string text, SharedCode code);
  void keep(std::string text, SharedCode code) const;

 private:
  using Codes = std::map<std::string, SharedCode, std::less<>>;

  Codes declared_;
  mutable std::mutex mutex_;
  mutable Codes made_;
  mutable std::size_t made_bytes_ = 0;
};

struct Program {
  std::vector<Group> builtins;
  std::vector<Trait> traits;
  std::vector<GameFunction> functions;
  std::map<std::string, int, std::less<>> function_numbers;
  std::map<std::string, world::Name, std::less<>> objects;  // by their names in capitals
  std::set<std::string, std::less<>> personal;              // the names of those that each seat or team has
  std::set<world::NodeId> gids;
  std::vector<Domain> domains;
  CodeCache cache;

  const Function* builtin(std::string_view name) const;
  const GameFunction* function(std::string_view name) const;
  const Domain* domain(world::Name attribute) const;
};

// Hides each declared secret of an object from all but its seat.
void hide_secrets(const Program& program, world::Tree& game, world::NodeId object);

}  // namespace feltwork::rules::dhg
