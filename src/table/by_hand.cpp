#include "table/by_hand.h"

#include "cards/real.h"

namespace feltwork::table {

bool has_moves_by_hand(const State& state) {
  return cards::real_seats(state.game.tree()) != 0;
}

rules::Actions answers_by_hand(const State& state, const rules::Game& seen_by_all, world::Seat seat) {
  const std::optional<rules::Prompt> prompt = seen_by_all.prompt();
  const bool is_real = world::includes(cards::real_seats(seen_by_all.tree()), seat);
  if (!prompt || !(is_real || prompt->is_physical)) {
    return {};
  }
  rules::Actions offers = seen_by_all.actions(seat);
  if (state.seat(seat).has("guest"_n)) {
    return offers;
  }
  std::erase_if(
      offers, [&](const rules::Action& offer) { return offer.fields.has("card"_n) == prompt->is_physical; });
  return offers;
}

rules::Actions asides_by_hand(const State& state, const rules::Game& seen_by_all, world::Seat seat) {
  return seen_by_all.prompt() && state.seat(seat).has("guest"_n) ? seen_by_all.asides(seat)
                                                                 : rules::Actions{};
}

rules::Actions moves_by_hand(const State& state, const rules::Game& seen_by_all, world::Seat seat) {
  rules::Actions offers = answers_by_hand(state, seen_by_all, seat);
  std::ranges::move(asides_by_hand(state, seen_by_all, seat), std::back_inserter(offers));
  return offers;
}

}  // namespace feltwork::table
