// The flow runner. Its whole position lives in the tree: a stack of frames under `flow`, and `prompt`.
#pragma once

#include "rules/definition.h"
#include "rules/dhg/machine.h"

namespace feltwork::rules {

// The node at which a frame stands. Null if the definition lacks it.
const FlowNode* node_of(const Definition& definition, const world::Node& frame);

// The prompt, chance, pause or wait at which the game rests; null before it starts and once it is over.
const FlowNode* resting_node(const Definition& definition, const world::Tree& game);

// Runs a step in C++. An error from it, other than a refusal, is a fault at its node.
auto at_node(const FlowNode& node, const auto& run_step) {
  try {
    return run_step();
  } catch (const Refusal&) {
    throw;
  } catch (const Fault&) {
    throw;
  } catch (const std::exception& error) {
    throw Fault{node.place, std::string{"this step failed: "} + error.what()};
  }
}

// Serves one input. Each way to run on gives the node at which the game then rests, or null at its end.
class Runner {
 public:
  Runner(const Definition& definition, world::Tree& game, const Surroundings& surroundings);

  dhg::Machine& machine() { return machine_; }
  Stage stage(const FlowNode& node) const { return {game_, node.arguments, surroundings_.events}; }

  bool asks_again(const dhg::Code& test, world::Seat seat);

  const FlowNode* start();

  // After something has happened at the node where the game rests. Both run the triggers first.
  const FlowNode* leave(const FlowNode& node, int next);
  const FlowNode* stay(const FlowNode& node);

 private:
  const FlowNode* run(int flow, int next);
  std::optional<int> visit(const FlowNode& node);
  void enter(int flow, const FlowNode* caller);
  world::Seats seats_asked(const FlowNode& node);
  bool has_waited(const FlowNode& node);
  void rest(const FlowNode& node, world::Seats seats);
  void run_triggers();
  const FlowNode* finish();
  world::NodeId frame() const { return game_[stack_].children.back(); }

  const Definition& definition_;
  world::Tree& game_;
  Surroundings surroundings_;
  world::NodeId stack_;
  dhg::Machine machine_;
};

}  // namespace feltwork::rules
