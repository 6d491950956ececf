// Plays imagined games on, and learns from them which later moves are good, in a tree of information sets.
#pragma once

#include <functional>
#include <unordered_map>

#include "bots/imagination.h"

namespace feltwork::bots {

// What the moves that are being compared have in common: the secrets, the dice and the players' whims.
struct Deal {
  rules::Game game;
  rules::Generator chance;
  rules::Generator whim;
};

class Playouts {
 public:
  explicit Playouts(Imagination& imagination);

  // How the move turns out for the searching seat. Nothing if the effort is spent first.
  std::optional<Outcome> try_move(Deal deal, const rules::Action& action);

 private:
  struct Edge {
    rules::Action action;
    double lean = 0;  // towards it, by the rules of thumb
    int visits = 0;
    double sum = 0;
  };

  // What one seat knows as it chooses.
  struct Node {
    world::Seat seat = 0;
    int visits = 0;
    double sum = 0;
    std::vector<Edge> edges;  // none until it has had some visits
  };

  struct Visit {
    Node* node;
    Edge* edge;
  };

  void play_on(Deal& deal);
  bool is_searched(const rules::Game& game, world::Seat seat) const;
  const Edge* descend(Deal& deal, world::Seat seat);
  Outcome learn(const std::function<Outcome(world::Seat)>& outcome_for);

  Imagination& imagination_;
  bool has_secrets_;  // the searching seat sees something that others do not
  rules::Effort::Work longest_;
  std::unordered_map<std::uint64_t, Node> nodes_;
  std::vector<Visit> path_;
};

}  // namespace feltwork::bots
