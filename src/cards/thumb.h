// Card play by the rules of thumb that a player learns in a first season. It is how `easy` plays, how
// `strong` expects others to, and so how it reads their cards. Cards and rules must be straightened.
#pragma once

#include "cards/position.h"

namespace feltwork::cards {

// The places that lead trumps while their opponents may have some. A hand with many does so anyway.
using Drawing = world::Seats;

class Thumb {
 public:
  Thumb(const TrickRules& rules, const Position& position, CardSet hand, Drawing drawing)
      : rules_{rules}, position_{position}, hand_{hand}, drawing_{drawing} {}

  Card choose(CardSet legal) const {
    if (!legal.has_several()) {
      return legal.first();
    }
    return position_.trick.size == 0 ? lead(legal) : follow(legal);
  }

  // Those of the cards that no opponent who is still to play seems able to beat.
  CardSet standing(CardSet cards) const {
    const Trick& trick = position_.trick;
    if (trick.size > 0) {
      return cards & safe_from_all(trick.led);
    }
    CardSet safe;
    for (const Suit suit : suits) {
      safe |= safe_from_all(suit) & suit;
    }
    return cards & safe;
  }

  // Those of the cards that the partner could ruff, with no higher ruff to fear.
  CardSet for_a_ruff(CardSet cards) const { return (cards & ruffed_by(2)) - ruffed_by(3); }

  bool opponents_may_have_trumps() const { return (may_hold(1) | may_hold(3)).meets(rules_.trumps()); }

 private:
  static constexpr CardSet everything{~std::uint64_t{0}};
  static constexpr int many_trumps = 4;
  static constexpr int rich = 10;  // points of a card

  CardSet may_hold(int steps) const { return position_.may_hold(after(position_.next, steps)) - hand_; }

  // With hardly any of the suit left, an opponent is taken to have none.
  CardSet safe_from(CardSet theirs, Suit led) const {
    const CardSet ruffs = when(!(theirs & led).has_several(), theirs & rules_.trumps());
    const CardSet threats = or_else(ruffs, theirs & led);
    return threats.empty() ? everything : rules_.beating(threats.last());
  }

  CardSet safe_from_all(Suit led) const {
    const int played = position_.trick.size;
    return safe_from(when(played < 3, may_hold(1)), led) & safe_from(when(played == 0, may_hold(3)), led);
  }

  static CardSet ranks_of(CardSet cards) {
    const std::uint64_t halves = cards.bits() | cards.bits() >> (2 * suit_bits);
    return CardSet{(halves | halves >> suit_bits)} & Suit::spades;
  }
  static Card lowest(CardSet cards) { return (cards & ranks_of(cards).first().rank()).first(); }
  static Card highest(CardSet cards) { return (cards & ranks_of(cards).last().rank()).first(); }

  // Trumps are the last thing to give up, whatever they count.
  Card cheapest(CardSet cards) const { return lowest(or_else(cards - rules_.trumps(), cards)); }

  // An ace is kept to take a trick of its own.
  Card richest(CardSet cards) const {
    const CardSet plain = cards - rules_.trumps();
    if (plain.empty()) {
      return cards.first();
    }
    return highest(plain.meets(position_.trick.led) ? plain : or_else(plain - Rank::ace, plain));
  }

  // The plain suits that a player must be out of, if they may still have a trump.
  CardSet ruffed_by(int steps) const {
    const CardSet theirs = may_hold(steps);
    CardSet ruffed;
    for (const Suit suit : suits) {
      ruffed |= when(!theirs.meets(suit), suit);
    }
    return when(theirs.meets(rules_.trumps()), ruffed);
  }

  Card lead(CardSet legal) const {
    const CardSet trumps = legal & rules_.trumps();
    const CardSet masters = standing(legal);
    const bool draws = world::includes(drawing_, position_.next) || trumps.size() >= many_trumps;
    if (draws && !trumps.empty() && opponents_may_have_trumps()) {
      if (masters.meets(trumps)) {
        return trumps.last();
      }
      if (rules_.points(trumps.first()) < rich) {
        return trumps.first();
      }
    }
    if (!(masters - trumps).empty()) {
      return highest(masters - trumps);
    }
    const CardSet fed = for_a_ruff(legal);
    return fed.empty() ? cheapest(legal) : highest(fed);
  }

  Card follow(CardSet legal) const {
    const Trick& trick = position_.trick;
    const CardSet safe = safe_from_all(trick.led);
    const bool is_partners = are_partners(trick.best.seat, position_.next);
    if (is_partners && safe.has(trick.best.card)) {
      return richest(legal);
    }
    const CardSet winners = legal & rules_.beating(trick.best.card);
    if (winners.meets(safe)) {
      return richest(winners & safe);
    }
    const bool is_worth_a_try = !winners.empty() && !is_partners && rules_.points(winners.first()) < rich;
    return is_worth_a_try ? winners.first() : cheapest(legal);
  }

  const TrickRules& rules_;
  const Position& position_;
  CardSet hand_;
  Drawing drawing_;
};

}  // namespace feltwork::cards
