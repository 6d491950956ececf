#include "bots/bot.h"

#include "bots/habits.h"
#include "bots/search.h"
#include "rules/flow.h"
#include "rules/moves.h"

namespace feltwork::bots {
namespace {

// Of the effort. A game's own bot needs far less to play well than a search over its rules does.
constexpr double medium_share_of_its_own = 0.005;
constexpr double medium_share_of_a_search = 0.04;

// A game's policy gives most of its strength at any effort, so `medium` also plays one move in so many as
// `easy`.
constexpr int medium_moves_to_a_habit = 3;

std::optional<rules::Advice> own_advice(const rules::Game& seen, world::Seat seat,
                                        rules::Generator& generator, rules::Effort effort) {
  const auto strong = seen.definition().bot.strong;
  return strong == nullptr || seen.asks_in_code() ? std::nullopt : rules::at_node(*seen.resting_node(), [&] {
    return strong(seen, seat, seen.required_actions(seat), effort, generator);
  });
}

rules::Advice think(const rules::Game& game, world::Seat seat, Level level, rules::Generator& generator,
                    rules::Effort effort) {
  if (effort.is_spent() || game.definition().has_object("arena")) {
    return {by_thumb(game, seat, generator), {{"text"_n, "hint.usual"}}};
  }
  const rules::Game seen = game.view(seat);
  const auto share = [&](double part) { return level == Level::medium ? effort.share(part) : effort; };
  if (std::optional<rules::Advice> own = own_advice(seen, seat, generator, share(medium_share_of_its_own))) {
    return std::move(*own);
  }
  if (level == Level::medium && generator.below(medium_moves_to_a_habit) == 0) {
    return {by_thumb(seen, seat, generator)};
  }
  return search(seen, seat, share(medium_share_of_a_search), generator);
}

}  // namespace

std::optional<Level> level_from(std::string_view name) {
  const auto* found = std::ranges::find(level_names, name);
  return found != level_names.end() ? std::optional{static_cast<Level>(found - level_names.begin())}
                                    : std::nullopt;
}

rules::Action choose(const rules::Game& game, world::Seat seat, Level level, rules::Generator& generator,
                     rules::Effort effort) {
  if (level >= Level::medium) {
    return think(game, seat, level, generator, effort).action;
  }
  return (level == Level::random     ? at_random
          : level == Level::beginner ? with_lapses
                                     : by_thumb)(game, seat, generator);
}

rules::Advice advise(const rules::Game& game, world::Seat seat, rules::Generator& generator,
                     rules::Effort effort) {
  rules::Advice advice = think(game, seat, Level::strong, generator, effort);
  if (const std::string words = rules::grounds_for({game.definition(), game.tree(), seat},
                                                   game.resting_node()->moves, advice.action);
      !words.empty()) {
    advice.reason = {{"text"_n, words}};
  }
  return advice;
}

}  // namespace feltwork::bots
