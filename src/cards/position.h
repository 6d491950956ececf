// A deal among two pairs of partners, as everyone at the table knows it. Searches work on this.
#pragma once

#include "cards/trick_rules.h"

namespace feltwork::cards {

// Places play in the order of their numbers, and 0 and 2 are partners.
using Place = int;
constexpr int places = 4;

using Hands = std::array<CardSet, places>;

constexpr Place after(Place place, int steps = 1) {
  return (place + steps) & (places - 1);
}

constexpr bool are_partners(Place one, Place other) {
  return ((one ^ other) & 1) == 0;
}

constexpr world::Seats side_of(Place place) {
  return world::only(place) | world::only(after(place, 2));
}

// What places 0 and 2 have taken.
struct Takings {
  int points = 0;  // of the cards alone
  int tricks = 0;
  bool took_the_last = false;
};

struct Position {
  CardSet left;  // in the hands
  Hands lacks;   // by the play so far, and by the cards that others have shown
  Trick trick;
  Place next = 0;
  Takings taken;

  CardSet may_hold(Place place) const { return left - lacks[place]; }

  void play(const TrickRules& rules, Card card) {
    lay(rules, card);
    if (trick.size == places) {
      gather();
    }
  }

  void lay(const TrickRules& rules, Card card) {
    lacks[next] |= rules.denied_by(card, trick);
    left -= card;
    trick = rules.after(trick, {next, card});
    next = after(next);
  }

  void gather() {
    next = trick.best.seat;
    const bool is_ours = are_partners(next, 0);
    const int won = static_cast<int>(is_ours);
    taken = {taken.points + won * trick.points, taken.tricks + won, is_ours};
    trick = {};
  }
};

}  // namespace feltwork::cards
