#include "bots/bot.h"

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
  const rules::Game seen = game.view(seat);
  const rules::Actions offers = seen.actions(seat);
  const rules::BotStep easy = game.definition().easy_bot;
  return level == Level::easy && easy != nullptr ? easy(seen.tree(), seat, offers)
                                                 : any_of(offers, generator);
}

}  // namespace feltwork::bots
