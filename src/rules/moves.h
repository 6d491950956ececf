// A prompt's moves in DHG, as the actions that a seat is offered, and back.
//
// Offers are worked out by a machine that fails at whatever the seat cannot see, so they need no view.
#pragma once

#include "rules/definition.h"
#include "rules/dhg/machine.h"

namespace feltwork::rules {

// Who is choosing, in which game.
struct Chooser {
  const Definition& definition;
  const world::Tree& game;
  world::Seat seat;
  world::Viewer searcher;         // who imagines this choice; a move's policy then stands for its worth
  std::int64_t* steps = nullptr;  // grows by the steps that code takes
};

struct Weighed {
  Action action;
  std::int64_t worth = 0;
};

Actions offers(const Chooser& chooser, std::span<const Move> moves);
std::vector<Obstacle> obstacles(const Chooser& chooser, std::span<const Move> moves);

// The offer that is worth most, or one of several that are. Nothing if there is no offer.
std::optional<Action> worthiest(const Chooser& chooser, std::span<const Move> moves, Generator& whim);

// Every offer, each with the dialled numbers that are worth most.
std::vector<Weighed> weighed_offers(const Chooser& chooser, std::span<const Move> moves, Generator& whim);

// What a hint says for an offered action: a sentence, a key in the game's texts, or nothing.
std::string grounds_for(const Chooser& chooser, std::span<const Move> moves, const Action& action);

// Runs the move that an offered action stands for. Null if none has that verb.
const Move* make_move(dhg::Machine& machine, std::span<const Move> moves, world::Seat seat,
                      const Action& action);

}  // namespace feltwork::rules
