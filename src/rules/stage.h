// What the rules are given to work on, and the parts of a game's tree that every game has.
#pragma once

#include <map>
#include <vector>

#include "rules/generator.h"
#include "world/event.h"
#include "world/tree.h"

namespace feltwork::rules {

struct FlowNode;
using Trail = std::vector<const FlowNode*>;
using Thrown = std::map<world::NodeId, int>;  // pips by die; each serves for one roll

// What lies round a game while it changes. Each may be null.
struct Surroundings {
  Surroundings(world::Events* told = nullptr, Generator* drawn = nullptr, Trail* passed = nullptr)
      : events{told}, chance{drawn}, trail{passed} {}

  world::Events* events;
  Generator* chance;              // for code that shuffles or rolls in the middle of a move
  Trail* trail;                   // takes each node that the flow comes to
  Thrown* thrown = nullptr;       // what real dice show
  bool* used_a_secret = nullptr;  // is set if code reads one, since what it then does may give that away
  std::int64_t* steps = nullptr;  // grows by the steps that code takes
};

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

  void tell_of(world::Name kind, world::Attributes details,
               world::Audience audience = world::everyone) const {
    if (events != nullptr) {
      events->push_back({kind, std::move(details), audience});
    }
  }

  // Sets a local of the running flow. It ends with that flow, and is read from top_frame().
  void set_local(world::Name name, world::Value value, world::Audience audience = world::no_one) const;
};

// The frame of the innermost running flow, which holds its locals.
world::NodeId top_frame(const world::Tree& game);

// The node of the question that is open.
std::optional<world::NodeId> open_prompt(const world::Tree& game);

int seat_count(const world::Tree& game);
int option(const world::Tree& game, world::Name name);

world::NodeId player(const world::Tree& game, world::Seat seat);
world::Seat turn(const world::Tree& game);
void give_turn(world::Tree& game, world::Seat seat);

// So many places on from a seat, in the direction of play.
world::Seat seat_after(const world::Tree& game, world::Seat seat, int places = 1);

// Who sees an object's secrets: its seat, if it has one.
world::Audience owner_of(const world::Node& object);

// Names the seats that have won. The match is over when its first flow ends.
void set_winners(world::Tree& game, world::Seats winners);

}  // namespace feltwork::rules
