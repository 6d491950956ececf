#include "bots/habits.h"

#include "rules/flow.h"

namespace feltwork::bots {
namespace {

using rules::Action;
using rules::Actions;

constexpr int moves_to_a_lapse = 4;
constexpr std::size_t offers_to_a_near_miss = 3;  // a lapse stays within the best third of the offers

Action any_of(const Actions& offers, rules::Generator& whim) {
  Action action = offers[whim.below(offers.size())];
  for (const rules::Range& range : action.ranges) {
    const int steps = static_cast<int>(whim.below((range.max - range.min) / range.step + 1));
    action.fields.set({range.field, range.min + steps * range.step});
  }
  return action;
}

// Each keeps the number that is worth most for it.
Actions next_worthiest(const rules::Game& game, world::Seat seat, rules::Generator& whim) {
  std::vector<rules::Weighed> offers =
      rules::weighed_offers({game.definition(), game.tree(), seat}, game.resting_node()->moves, whim);
  rank(offers, whim);
  offers.resize(std::min(offers.size(), std::max<std::size_t>(2, offers.size() / offers_to_a_near_miss)));
  Actions best;
  std::ranges::transform(offers, std::back_inserter(best), &rules::Weighed::action);
  return best;
}

// A lapse may be another card, but never another bid.
Actions other_cards(const rules::Game& game, world::Seat seat, const Action& usual) {
  Actions offers = game.view(seat).actions(seat);
  std::erase_if(offers,
                [&](const Action& offer) { return offer.verb != usual.verb || !offer.fields.has("card"_n); });
  return offers;
}

}  // namespace

void rank(std::vector<rules::Weighed>& offers, rules::Generator& whim) {
  whim.shuffle(offers);
  std::multimap<std::int64_t, Action, std::greater<>> ranked;
  for (rules::Weighed& offer : offers) {
    ranked.emplace(offer.worth, std::move(offer.action));
  }
  offers.clear();
  for (auto& [worth, action] : ranked) {
    offers.push_back({std::move(action), worth});
  }
}

Action at_random(const rules::Game& game, world::Seat seat, rules::Generator& whim) {
  return any_of(game.asks_in_code() ? game.required_actions(seat) : game.view(seat).required_actions(seat),
                whim);
}

Action by_thumb(const rules::Game& game, world::Seat seat, rules::Generator& whim) {
  if (game.asks_in_code()) {
    return game.worthiest_action(seat, whim);
  }
  const rules::Game seen = game.view(seat);
  const Actions offers = seen.required_actions(seat);
  const auto easy = game.definition().bot.easy;
  return easy == nullptr
             ? any_of(offers, whim)
             : rules::at_node(*game.resting_node(), [&] { return easy(seen.tree(), seat, offers); });
}

Action with_lapses(const rules::Game& game, world::Seat seat, rules::Generator& whim) {
  Action usual = by_thumb(game, seat, whim);
  if (whim.below(moves_to_a_lapse) != 0) {
    return usual;
  }
  Actions others = game.asks_in_code() ? next_worthiest(game, seat, whim) : other_cards(game, seat, usual);
  std::erase_if(others, [&](const Action& other) { return rules::takes_up(usual, other); });
  return others.empty() ? usual : others[whim.below(others.size())];
}

}  // namespace feltwork::bots
