// The typed table of C++ steps that a game's definition can name.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "rules/action.h"
#include "rules/generator.h"
#include "world/event.h"
#include "world/tree.h"

namespace feltwork::rules {

// What a step that only looks is given. The tree may be a seat's view.
struct Scene {
  const world::Tree& tree;
  const world::Attributes& arguments;  // the attributes of the flow's node
};

// What a step that changes the game is given.
struct Stage {
  world::Tree& tree;
  const world::Attributes& arguments;
  world::Events* events;  // null while bots search, and nobody listens

  void tell(world::Name kind, std::initializer_list<world::Attribute> details = {},
            world::Audience audience = world::everyone) const {
    if (events != nullptr) {
      events->push_back({kind, details, audience});
    }
  }

  // Sets a local of the running flow. It ends with that flow, and is read from top_frame().
  void set_local(world::Name name, world::Value value, world::Audience audience = world::no_one) const;
};

// Why a piece may not be played: a key in the game's texts.
struct Obstacle {
  world::NodeId piece = 0;
  std::string_view reason;

  bool operator==(const Obstacle&) const = default;
};

using ActionStep = void (*)(const Stage&);
using PredicateStep = bool (*)(const Scene&);

struct PromptStep {
  world::Seats (*seats)(const Scene&) = nullptr;           // from public facts alone
  Actions (*offers)(const Scene&, world::Seat) = nullptr;  // from that seat's knowledge alone
  void (*answer)(const Stage&, world::Seat, const Action&) = nullptr;
  std::vector<Obstacle> (*obstacles)(const Scene&, world::Seat) = nullptr;  // optional
};

// A question to chance. The generator answers through `draw`; real dice and cards answer for themselves,
// so `answer` checks what it is given.
struct ChanceStep {
  Action (*draw)(const Scene&, Generator&) = nullptr;
  void (*answer)(const Stage&, const Action&) = nullptr;
};

// The order in which to show those of a zone's pieces that this view knows.
using SortStep = std::vector<world::NodeId> (*)(const world::Tree& view, world::NodeId zone);

// A game's own rules of thumb. It is given the seat's view, and picks one of the offers.
using BotStep = Action (*)(const world::Tree& view, world::Seat, const Actions& offers);

// Fills in the unknown values of one kind of thing, such as the faces of cards.
using Sampler = void (*)(world::Tree& view, Generator&);

struct Builtin {
  std::string_view purpose;
  std::variant<ActionStep, PredicateStep, PromptStep, ChanceStep, SortStep, BotStep> step;
};

struct Builtins {
  std::map<std::string, Builtin, std::less<>> steps;
  std::vector<Sampler> samplers;
};

// The steps that need no cards: `option` and `everyone`.
Builtins core_builtins();

// The frame of the innermost running flow, which holds its locals.
world::NodeId top_frame(const world::Tree& game);

int seat_count(const world::Tree& game);
int option(const world::Tree& game, world::Name name);

// Names the seats that have won. The match is over when its first flow ends.
void set_winners(world::Tree& game, world::Seats winners);

}  // namespace feltwork::rules
