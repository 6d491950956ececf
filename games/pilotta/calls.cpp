#include "pilotta/calls.h"

#include "cards/team.h"

namespace feltwork::pilotta {

using world::root;

// A bid is written "H80", and a pass "-".
std::vector<Call> calls(const world::Tree& game) {
  std::vector<Call> made;
  for (const std::string_view word : world::words_of(game[root].text("calls"_n))) {
    const std::optional<cards::Suit> suit = cards::suit_from(word.substr(0, 1));
    made.push_back(suit ? Call{{*suit, static_cast<int>(world::read_value(word.substr(1)).integer())}}
                        : Call{});
  }
  return made;
}

void keep_call(world::Tree& game, Call call) {
  const std::string earlier{game[root].text("calls"_n)};
  const std::string word =
      call ? std::string{cards::to_text(call->suit)} + std::to_string(call->points) : "-";
  game.set(root, "calls"_n, earlier.empty() ? word : earlier + " " + word);
}

void clear_calls(world::Tree& game) {
  game.unset(root, "calls"_n);
}

Auction auction_before_any_call(const world::Tree& game) {
  return {rules::seat_after(game, cards::token_holder(game, "dealer"_n).value())};
}

Auction auction(const world::Tree& game) {
  Auction now = auction_before_any_call(game);
  for (const Call call : calls(game)) {
    now.hear(call);
  }
  now.best = contract(game);
  return now;
}

}  // namespace feltwork::pilotta
