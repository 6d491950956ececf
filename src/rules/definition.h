// A game as its files define it, checked and compiled.
#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include "rules/builtins.h"
#include "rules/sources.h"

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
  int copies = 1;
  std::optional<world::NodeId> gid;
  world::Attributes attributes;
  std::vector<Object> children;
  Place place;
};

constexpr std::size_t most_choices = 8;  // in one move
constexpr int longest_timeout_ms = 3'600'000;

// One thing that a player picks in making a move.
struct Choice {
  world::Name field;
  world::Name tapped;  // the field in its place for an object that is chosen by a tap, if any
  dhg::Code from;
  bool is_ranged = false;
  bool is_measured = false;  // one that is ranged, and comes from a wand
};

// An answer to a prompt that is written in DHG. Its code takes the player, and then the choices.
struct Move {
  world::Name verb;
  std::vector<Choice> choices;  // the ranged ones last
  std::optional<dhg::Code> test;
  std::optional<dhg::Code> body;
  std::optional<dhg::Code> worth;
  std::optional<dhg::Code> policy;   // its worth in a search; it also takes the player who searches
  std::optional<dhg::Code> because;  // what a hint says for it
  std::optional<dhg::Code> tap;
  std::optional<dhg::Code> dice;    // that the move throws
  std::optional<dhg::Code> roll;    // ROLL of those, which runs before the body
  std::optional<dhg::Code> reason;  // why a piece that fails the test cannot be played
  std::optional<dhg::Code> again;   // whether the player is still asked afterwards; it takes the player alone
  int next = 0;
  bool closes = false;  // of an aside: it has a `next`
  Place place;
};

struct FlowNode {
  enum class Kind { action, predicate, prompt, chance, pause, wait, subflow };

  // In place of a node: the flow returns.
  static constexpr int end = -1;
  static constexpr int fail = -2;

  Kind kind = Kind::action;
  world::Name id;
  int flow = 0;  // that it is in
  Place place;
  int next = end;       // for a predicate, when it holds
  int otherwise = end;  // for a predicate when it does not, and a sub-flow that fails

  // It has a step or else code, which for a prompt says who is asked, and for a wait when it ends.
  std::optional<decltype(Builtin::step)> step;
  world::Attributes arguments;
  std::optional<dhg::Code> code;

  // For a sub-flow.
  int callee = 0;
  std::vector<std::pair<world::Name, dhg::Code>> parameters;

  // For a prompt.
  std::vector<Move> moves;
  std::vector<Move> aside_moves;     // which leave it open
  std::optional<PromptStep> asides;  // the same, in C++
  bool closes_at_first = false;      // at the first seat that does not pass, or else when all have answered
  world::Name default_verb;
  std::optional<dhg::Code> evaluation;  // how well a player stands, for a search that comes to it

  // For a prompt, a pause or a wait. Code is worked out as it opens.
  int timeout_ms = 0;
  std::optional<dhg::Code> timeout;
};

struct Flow {
  std::string name;
  std::vector<std::string> parameters;
  std::vector<std::string> variables;  // those, and its locals
  std::vector<FlowNode> nodes;
  std::unordered_map<std::string_view, int> node_numbers;
};

struct Trigger {
  std::string id;
  Place place;
  dhg::Code test;
  dhg::Code body;
};

struct Definition {
  Files files;
  std::string edition;
  std::string id;
  std::string name;
  int min_seats = 0;
  int max_seats = 0;
  int teams = 0;
  int width_mm = 0;
  int height_mm = 0;
  std::vector<Option> options;
  std::vector<Object> objects;
  dhg::Program program;
  std::vector<Trigger> triggers;
  std::vector<Flow> flows;
  std::map<std::string, int, std::less<>> flow_numbers;
  int start = 0;  // the first flow
  std::map<std::string, SortStep, std::less<>> sorts;
  Tags object_tags;  // of the kinds that it has
  std::vector<Sampler> samplers;
  BotStep bot;

  bool has_object(std::string_view kind) const {
    return std::ranges::count(object_tags, kind, &Tag::name) > 0;
  }
};

using SharedDefinition = std::shared_ptr<const Definition>;

// The paths of a game's art and sounds.
using Assets = std::set<std::string, std::less<>>;

struct Verdict {
  SharedDefinition definition;  // null if any problem is an error
  Problems problems;
  std::vector<Mention> texts;  // what its code shows to players: sentences, or keys
};

// Reads game.xml and the files that it includes. With `assets`, it also looks for missing art and sounds.
Verdict check_definition(const Files& files, const Builtins& builtins, const Assets* assets = nullptr);

// The same, but throws the first error as a fault.
SharedDefinition read_definition(const Files& files, const Builtins& builtins);

}  // namespace feltwork::rules
