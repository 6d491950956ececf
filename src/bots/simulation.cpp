#include "bots/simulation.h"

#include <atomic>
#include <bit>
#include <future>

#include "world/json.h"

namespace feltwork::bots {
namespace {

constexpr int most_steps_in_a_match = 1'000'000;

void play_match(rules::Game game, const Players& players, const std::string& seed, Tally& tally) {
  rules::Generator chance{seed};
  rules::Generator whim{seed + " bots"};
  const rules::Surroundings around{nullptr, &chance};
  const std::int64_t earlier_moves = tally.moves;
  try {
    game.start(around);
    for (int steps = 0; !game.result(); ++steps) {
      if (steps == most_steps_in_a_match) {
        throw std::runtime_error{"a match has not ended after a million steps"};
      }
      tally.moves += step(game, players, whim, around) ? 1 : 0;
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error{
        error.what() + ("\nThat was after " + std::to_string(tally.moves - earlier_moves)) +
        " moves of the match " + seed + ". The studio's Test tab can step through such a match."};
  }
  for (world::Seat seat = 0; seat < std::ssize(tally.wins); ++seat) {
    tally.wins[seat] += world::includes(*game.result(), seat) ? 1 : 0;
  }
  tally.hash += world::hash(game.tree());
}

}  // namespace

bool pass_time(rules::Game& game, const rules::Surroundings& around) {
  const rules::FlowNode* node = game.resting_node();
  if (node == nullptr || node->kind == rules::FlowNode::Kind::prompt) {
    return false;
  }
  if (node->kind == rules::FlowNode::Kind::chance) {
    game.apply_chance(game.draw(*around.chance), around);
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

Tally simulate(const rules::Game& game, const Players& players, std::uint64_t seed, int matches,
               int threads) {
  const Tally nothing{std::vector<int>(players.size())};
  std::atomic<int> next = 0;
  std::vector<std::future<Tally>> shares(std::min(threads, matches));
  for (std::future<Tally>& share : shares) {
    share = std::async(std::launch::async, [&] {
      Tally tally = nothing;
      for (int match = next++; match < matches; match = next++) {
        play_match(game, players, match_seed(seed, match), tally);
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
