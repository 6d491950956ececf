#include "bots/simulation.h"

#include <bit>

#include "arena/happenings.h"
#include "bots/contest.h"

namespace feltwork::bots {

bool pass_time(rules::Game& game, const rules::Surroundings& around) {
  const rules::FlowNode* node = game.resting_node();
  if (node == nullptr || node->kind == rules::FlowNode::Kind::prompt) {
    return false;
  }
  if (node->kind == rules::FlowNode::Kind::chance) {
    game.apply_chance(game.draw(*around.chance), around);
  } else if (node->kind == rules::FlowNode::Kind::wait) {
    arena::hear(game, arena::imagine(game, *around.chance), around);
  } else {
    game.end_pause(around);
  }
  return true;
}

bool step(rules::Game& game, const Players& players, rules::Generator& whim,
          const rules::Surroundings& around) {
  if (pass_time(game, around)) {
    return false;
  }
  const world::Seat seat = std::countr_zero(game.prompt().value().seats);
  game.apply_offered(seat, choose(game, seat, players[seat], whim), around);
  return true;
}

std::string match_seed(std::uint64_t seed, int match) {
  return std::to_string(seed) + "/" + std::to_string(match);
}

Tally simulate(const rules::Game& game, const Players& players, std::uint64_t seed, int matches, int threads,
               Physics physics) {
  Contest contest{
      .seed = seed, .matches = matches, .threads = threads, .is_duplicate = false, .physics = physics};
  for (const Level level : players) {
    contest.line_up.push_back(entrant(level));
  }
  return play(game, contest).tally;
}

}  // namespace feltwork::bots
