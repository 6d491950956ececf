#include "bots/simulation.h"

#include <atomic>
#include <bit>
#include <future>

#include "arena/arena.h"
#include "arena/happenings.h"
#include "world/json.h"

namespace feltwork::bots {
namespace {

constexpr int most_steps_in_a_match = 1'000'000;

// Each of the arena's ticks is a step, and each thing that it tells the rules is a move.
int run_arena(arena::Arena& arena, rules::Game& game, const rules::Surroundings& around) {
  arena.step({.bots = world::first_seats(rules::seat_count(game.tree()))});
  const rules::Actions happenings = arena.take_happenings();
  for (const rules::Action& happening : happenings) {
    arena::hear(game, happening, around);
  }
  return static_cast<int>(happenings.size());
}

void play_match(rules::Game game, const Players& players, const std::string& seed, Physics physics,
                Tally& tally) {
  rules::Generator chance{seed};
  rules::Generator whim{seed + " bots"};
  std::optional<arena::Arena> arena;
  if (physics == Physics::run && arena::arena_in(game.tree())) {
    arena.emplace(game, seed);
  }
  world::Events events;
  const rules::Surroundings around{arena ? &events : nullptr, &chance};
  const std::int64_t earlier_moves = tally.moves;
  try {
    game.start(around);
    bool has_changed = true;
    for (int steps = 0; !game.result(); ++steps) {
      if (steps == most_steps_in_a_match) {
        throw std::runtime_error{"a match has not ended after a million steps"};
      }
      if (arena && has_changed) {
        arena->show(game, std::exchange(events, {}));
      }
      const bool is_waiting = arena && game.resting_node()->kind == rules::FlowNode::Kind::wait;
      const int moves =
          is_waiting ? run_arena(*arena, game, around) : static_cast<int>(step(game, players, whim, around));
      has_changed = !is_waiting || moves > 0;
      tally.moves += moves;
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error{
        error.what() + ("\nThat was after " + std::to_string(tally.moves - earlier_moves)) +
        " moves of the match " + seed + ". The studio's Test tab can step through such a match."};
  }
  for (world::Seat seat = 0; seat < std::ssize(tally.wins); ++seat) {
    tally.wins[seat] += world::includes(*game.result(), seat) ? 1 : 0;
  }
  tally.hash += world::hash(game.tree()) + (arena ? arena::hash(arena->take_snapshot()) : 0);
}

}  // namespace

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
  const Tally nothing{std::vector<int>(players.size())};
  std::atomic<int> next = 0;
  std::vector<std::future<Tally>> shares(std::min(threads, matches));
  for (std::future<Tally>& share : shares) {
    share = std::async(std::launch::async, [&] {
      Tally tally = nothing;
      for (int match = next++; match < matches; match = next++) {
        play_match(game, players, match_seed(seed, match), physics, tally);
      }
      return tally;
    });
  }
  Tally total = nothing;
  for (std::future<Tally>& share : shares) {
    const Tally part = share.get();
    total.moves += part.moves;
    total.hash += part.hash;
    for (std::size_t seat = 0; seat < total.wins.size(); ++seat) {
      total.wins[seat] += part.wins[seat];
    }
  }
  return total;
}

}  // namespace feltwork::bots
