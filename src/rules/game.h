// A running game: one copyable value that serves tables, bots and tests alike.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "rules/definition.h"

namespace feltwork::rules {

// The question at which a game rests.
struct Prompt {
  enum class Asks { seats, chance, clock, arena };

  Asks asks = Asks::seats;
  world::Seats seats = 0;    // those who have yet to answer
  int timeout_ms = 0;        // 0 for none
  std::int64_t serial = 0;   // changes when another prompt opens
  bool is_physical = false;  // it asks about real things, so neither a bot nor a clock answers
};

struct ZoneOrder {
  world::NodeId zone = 0;
  std::vector<world::NodeId> pieces;
};

// Rules that fail throw a Fault. A change that throws leaves the game half done: for a transaction, change a
// copy.
class Game {
 public:
  Game(SharedDefinition definition, world::Tree tree);

  const Definition& definition() const { return *definition_; }
  const SharedDefinition& shared_definition() const { return definition_; }
  const world::Tree& tree() const { return tree_; }

  // The same rules over another tree.
  Game with(world::Tree tree) const { return {definition_, std::move(tree)}; }

  // Nothing before the start and after the end.
  const FlowNode* resting_node() const { return resting_; }
  std::optional<Prompt> prompt() const;

  // The winners, once the match is over.
  std::optional<world::Seats> result() const;

  // The same game as one viewer knows it: what it may not see is unknown.
  Game view(world::Viewer viewer) const;

  Actions actions(world::Seat seat) const;
  Actions asides(world::Seat seat) const;
  Action default_action(world::Seat seat) const;
  std::vector<Obstacle> obstacles(world::Seat seat) const;
  std::vector<ZoneOrder> orders() const;

  // The same as actions(), but a fault if the seat is asked and has no move.
  Actions required_actions(world::Seat seat) const;

  // A fault unless all that the seats are about to be shown can be worked out, and each one asked has a move.
  void check_offers() const;

  // Whether the open prompt is written in DHG, whose offers never read more than the seat can see.
  bool asks_in_code() const { return resting_ != nullptr && !resting_->moves.empty(); }

  // For such a prompt, the move that it says is worth most.
  Action worthiest_action(world::Seat seat, Generator& whim) const;

  void start(const Surroundings& around = {});

  // Makes a move or an aside. It is judged on the seat's view, so a refusal tells the seat nothing new.
  void apply(world::Seat seat, const Action& action, const Surroundings& around = {});

  // Makes a move that is known to be among actions(seat).
  void apply_offered(world::Seat seat, const Action& action, const Surroundings& around = {});

  // The generator's answer to an open prompt to chance.
  Action draw(Generator& generator) const;
  void apply_chance(const Action& action, const Surroundings& around = {});

  void end_pause(const Surroundings& around = {});

 private:
  const FlowNode& resting_at(FlowNode::Kind kind) const;
  bool asks(world::Seat seat) const;
  void apply_aside(world::Seat seat, const Action& action, const Surroundings& around);
  [[noreturn]] void fail_at_a_dead_end() const;

  SharedDefinition definition_;
  world::Tree tree_;
  const FlowNode* resting_;  // what the tree's frames say, looked up once
};

}  // namespace feltwork::rules
