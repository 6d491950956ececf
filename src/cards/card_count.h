// What the player whose turn it is knows by counting the cards. Cards and rules must be straightened.
#pragma once

#include "cards/position.h"

namespace feltwork::cards {

constexpr CardSet every_card{~std::uint64_t{0}};
constexpr int rich = 10;  // points of a card

// The places that lead trumps while their opponents may have some.
using Drawing = world::Seats;

class CardCount {
 public:
  CardCount(const TrickRules& rules, const Position& position, CardSet hand)
      : rules_{rules}, position_{position}, hand_{hand} {}

  // The cards that no opponent who is still to play seems able to beat.
  CardSet standing() const {
    if (position_.trick.size > 0) {
      return safe_from_all(position_.trick.led);
    }
    CardSet safe;
    for (const Suit suit : suits) {
      safe |= safe_from_all(suit) & suit;
    }
    return safe;
  }

  // The plain suits that the player so many places on must be out of, if they may still have a trump.
  CardSet ruffed_by(int steps) const {
    const CardSet theirs = may_hold(steps);
    CardSet ruffed;
    for (const Suit suit : suits) {
      ruffed |= when(!theirs.meets(suit), suit);
    }
    return when(theirs.meets(rules_.trumps()), ruffed);
  }

  // The leads that the partner could ruff, with no higher ruff to fear.
  CardSet for_a_ruff() const { return ruffed_by(2) - ruffed_by(3); }

  bool opponents_may_have_trumps() const { return (may_hold(1) | may_hold(3)).meets(rules_.trumps()); }

 private:
  CardSet may_hold(int steps) const { return position_.may_hold(after(position_.next, steps)) - hand_; }

  // With hardly any of the suit left, an opponent is taken to have none.
  CardSet safe_from(CardSet theirs, Suit led) const {
    const CardSet ruffs = when(!(theirs & led).has_several(), theirs & rules_.trumps());
    const CardSet threats = or_else(ruffs, theirs & led);
    return threats.empty() ? every_card : rules_.beating(threats.last());
  }

  CardSet safe_from_all(Suit led) const {
    const int played = position_.trick.size;
    return safe_from(when(played < 3, may_hold(1)), led) & safe_from(when(played == 0, may_hold(3)), led);
  }

  const TrickRules& rules_;
  const Position& position_;
  CardSet hand_;
};

}  // namespace feltwork::cards
