// Card play by the rules of thumb that a player learns in a first season, which is how `easy` plays. Cards
// and rules must be straightened.
#pragma once

#include "cards/card_count.h"

namespace feltwork::cards {

class Thumb {
 public:
  Thumb(const TrickRules& rules, const Position& position, CardSet hand, Drawing drawing)
      : rules_{rules}, position_{position}, count_{rules, position, hand}, drawing_{drawing} {}

  Card choose(CardSet legal) const {
    if (!legal.has_several()) {
      return legal.first();
    }
    return position_.trick.size == 0 ? lead(legal) : follow(legal);
  }

 private:
  static constexpr int many_trumps = 4;  // with which anyone draws the others'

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

  Card lead(CardSet legal) const {
    const CardSet trumps = legal & rules_.trumps();
    const CardSet masters = legal & count_.standing();
    const bool draws = world::includes(drawing_, position_.next) || trumps.size() >= many_trumps;
    if (draws && !trumps.empty() && count_.opponents_may_have_trumps()) {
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
    const CardSet fed = legal & count_.for_a_ruff();
    return fed.empty() ? cheapest(legal) : highest(fed);
  }

  Card follow(CardSet legal) const {
    const Trick& trick = position_.trick;
    const CardSet safe = count_.standing();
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
  CardCount count_;
  Drawing drawing_;
};

}  // namespace feltwork::cards
