#include "bots/bot.h"

#include "rules/flow.h"

namespace feltwork::bots {
namespace {

rules::Action any_of(const rules::Actions& offers, rules::Generator& generator) {
  rules::Action action = offers[generator.below(offers.size())];
  for (const rules::Range& range : action.ranges) {
    const int steps = static_cast<int>(generator.below((range.max - range.min) / range.step + 1));
    action.fields.set({range.field, range.min + steps * range.step});
  }
  return action;
}

}  // namespace

std::optional<Level> level_from(std::string_view name) {
  if (name == "random") {
    return Level::random;
  }
  return name == "easy" ? std::optional{Level::easy} : std::nullopt;
}

rules::Action choose(const rules::Game& game, world::Seat seat, Level level, rules::Generator& generator) {
  if (game.asks_in_code()) {
    return level == Level::easy ? game.worthiest_action(seat, generator)
                                : any_of(game.required_actions(seat), generator);
  }
  const rules::Game seen = game.view(seat);
  const rules::Actions offers = seen.required_actions(seat);
  const rules::BotStep easy = game.definition().easy_bot;
  if (level == Level::random || easy == nullptr) {
    return any_of(offers, generator);
  }
  return rules::at_node(*game.resting_node(), [&] { return easy(seen.tree(), seat, offers); });
}

}  // namespace feltwork::bots
