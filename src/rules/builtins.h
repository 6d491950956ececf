// The typed table of all that a game can name: C++ steps, DHG's functions and hooks, and kinds of object.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "rules/advice.h"
#include "rules/dhg/program.h"
#include "rules/stage.h"
#include "rules/tags.h"

namespace feltwork::rules {

// Why a piece may not be played: a sentence, or a key in the game's texts.
struct Obstacle {
  world::NodeId piece = 0;
  std::string reason;

  bool operator==(const Obstacle&) const = default;
};

using ActionStep = void (*)(const Stage&);
using PredicateStep = bool (*)(const Scene&);

struct PromptStep {
  world::Seats (*seats)(const Scene&) = nullptr;           // from public facts alone
  Actions (*offers)(const Scene&, world::Seat) = nullptr;  // from that seat's knowledge alone
  void (*answer)(const Stage&, world::Seat, const Action&) = nullptr;
  std::vector<Obstacle> (*obstacles)(const Scene&, world::Seat) = nullptr;  // optional
  bool is_physical =
      false;  // it asks about real things, so neither a bot nor a clock can answer for the seat
};

// A question to chance. The generator answers through `draw`; real dice and cards answer for themselves,
// so `answer` checks what it is given.
struct ChanceStep {
  Action (*draw)(const Scene&, Generator&) = nullptr;
  void (*answer)(const Stage&, const Action&) = nullptr;
};

// The order in which to show those of a zone's pieces that this view knows.
using SortStep = std::vector<world::NodeId> (*)(const world::Tree& view, world::NodeId zone);

class Game;

// A game's own bots. Each is given one seat's view, and picks one of the offers. All but `easy` are optional.
struct BotStep {
  Action (*easy)(const world::Tree& view, world::Seat, const Actions& offers) = nullptr;

  // With no advice, the search that serves every game takes over.
  std::optional<Advice> (*strong)(const Game& view, world::Seat, const Actions& offers, Effort,
                                  Generator&) = nullptr;

  // Whether a deal has been played out and its cards are not yet collected. It is quick.
  bool (*can_review)(const world::Tree& view) = nullptr;

  // Every seat's slips in such a deal, the dearest first. It can take a second.
  std::vector<Slip> (*review)(const world::Tree& view) = nullptr;
};

// Fills in the unknown values of one kind of thing, such as the faces of cards.
using Sampler = void (*)(world::Tree& view, Generator&);

struct Definition;

struct Builtin {
  std::string_view purpose;
  std::variant<ActionStep, PredicateStep, PromptStep, ChanceStep, SortStep, BotStep> step;
  std::string_view arguments;  // the further attributes that its node must have

  // What a game must be like for the step to work in it, as the end of a sentence; nothing if it is.
  std::string (*lacks)(const Definition&) = nullptr;
};

// A function that the table calls, if the game has one of that name.
struct Hook {
  std::string_view name;
  std::string_view parameters;
  std::string_view purpose;
  std::string_view needs;  // a kind of object; in a game without one, the name is free
  dhg::Type gives = dhg::Type::action;
};

struct Builtins {
  std::map<std::string, Builtin, std::less<>> steps;
  std::vector<dhg::Group> functions;
  std::vector<Hook> hooks;
  std::vector<dhg::Trait> traits;
  Tags tags;
  std::vector<Sampler> samplers;
};

// All that needs no cards or boards.
Builtins core_builtins();

}  // namespace feltwork::rules
