// A game as its game.xml defines it, checked and with every name looked up.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rules/builtins.h"

namespace feltwork::rules {

// A house rule.
struct Option {
  world::Name name;
  int standard = 0;
  std::vector<int> choices;
};

// Something on the table when the match starts.
struct Object {
  enum class Each { once, seat, team };

  world::Name kind;
  world::Name name;
  Each each = Each::once;
  world::Attributes attributes;
};

// The values that a secret attribute or local can have, so that a bot can guess it.
struct Domain {
  world::Name attribute;
  std::vector<world::Value> values;
};

struct FlowNode {
  enum class Kind { action, predicate, prompt, chance, pause, subflow };
  static constexpr int end = -1;  // in place of a node: the flow returns

  Kind kind = Kind::action;
  world::Name id;
  world::Attributes arguments;
  decltype(Builtin::step) step;
  int next = end;       // for a predicate, when it holds
  int otherwise = end;  // for a predicate, when it does not
  int flow = 0;         // for a sub-flow

  // For a prompt.
  std::optional<PromptStep> asides;  // moves that leave it open
  bool closes_at_first = false;      // at the first seat that does not pass, or else when all have answered
  world::Name default_verb;
  int timeout_ms = 0;  // 0 for none; for a pause, its length
};

struct Flow {
  std::string name;
  std::vector<FlowNode> nodes;
};

struct Definition {
  std::string source;  // the XML, which the journal keeps
  std::string id;
  std::string name;
  int min_seats = 0;
  int max_seats = 0;
  int teams = 0;
  int width_mm = 0;
  int height_mm = 0;
  std::vector<Option> options;
  std::vector<Object> objects;
  std::vector<Domain> domains;
  std::vector<Flow> flows;
  int start = 0;  // the first flow
  std::map<std::string, SortStep, std::less<>> sorts;
  std::vector<Sampler> samplers;
  BotStep easy_bot = nullptr;
};

using SharedDefinition = std::shared_ptr<const Definition>;

// Throws an error that starts with `file` and the line at fault.
SharedDefinition read_definition(std::string source, const Builtins& builtins, const std::string& file);

}  // namespace feltwork::rules
