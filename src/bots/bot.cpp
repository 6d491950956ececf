#include "bots/bot.h"

#include "rules/flow.h"

namespace feltwork::bots {
namespace {

constexpr double medium_share = 0.005;  // of the effort

rules::Action any_of(const rules::Actions& offers, rules::Generator& generator) {
  rules::Action action = offers[generator.below(offers.size())];
  for (const rules::Range& range : action.ranges) {
    const int steps = static_cast<int>(generator.below((range.max - range.min) / range.step + 1));
    action.fields.set({range.field, range.min + steps * range.step});
  }
  return action;
}

rules::Action by_thumb(const rules::Game& game, world::Seat seat, rules::Generator& generator) {
  if (game.asks_in_code()) {
    return game.worthiest_action(seat, generator);
  }
  const rules::Game seen = game.view(seat);
  const rules::Actions offers = seen.required_actions(seat);
  const auto easy = game.definition().bot.easy;
  return easy == nullptr
             ? any_of(offers, generator)
             : rules::at_node(*game.resting_node(), [&] { return easy(seen.tree(), seat, offers); });
}

rules::Action at_random(const rules::Game& game, world::Seat seat, rules::Generator& generator) {
  return any_of((game.asks_in_code() ? game : game.view(seat)).required_actions(seat), generator);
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
    return advise(game, seat, generator, level == Level::medium ? effort.share(medium_share) : effort).action;
  }
  return level == Level::random ? at_random(game, seat, generator) : by_thumb(game, seat, generator);
}

rules::Advice advise(const rules::Game& game, world::Seat seat, rules::Generator& generator,
                     rules::Effort effort) {
  if (const auto strong = game.definition().bot.strong; strong != nullptr && !effort.is_spent()) {
    const rules::Game seen = game.view(seat);
    if (std::optional<rules::Advice> advice = rules::at_node(*game.resting_node(), [&] {
          return strong(seen, seat, seen.required_actions(seat), effort, generator);
        })) {
      return std::move(*advice);
    }
  }
  return {by_thumb(game, seat, generator), {{"text"_n, "hint.usual"}}};
}

}  // namespace feltwork::bots
