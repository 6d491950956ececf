// Card play by a practised eye: each card has a few traits, and practice has given each trait a merit.
// training/knack.cpp finds the merits, and must be run again when the traits change.
#pragma once

#include <algorithm>
#include <limits>
#include <utility>

#include "cards/card_count.h"

namespace feltwork::cards {

// The merit of each trait, in thirtieths of a point.
constexpr int trait_count = 7'104;
using Knack = std::array<std::int8_t, trait_count>;

// For games in which nobody bids or has to trump.
extern const Knack usual_knack;

// How one deal is played. Its rules must be straightened.
struct Manner {
  Manner(const TrickRules& straight_rules, const Knack& practice, Drawing drawers)
      : rules{straight_rules}, knack{practice}, drawing{drawers} {
    for (const Card card : every_card) {
      rich_cards |= when(rules.points(card) >= rich, card);
    }
  }

  TrickRules rules;
  const Knack& knack;
  Drawing drawing;
  CardSet rich_cards;
};

// Of the player whose turn it is.
class Eye {
 public:
  using Traits = std::array<int, 6>;

  Eye(const Manner& manner, const Position& position, CardSet hand)
      : manner_{manner}, trick_{position.trick}, hand_{hand}, unseen_{position.left - hand} {
    const CardCount count{manner.rules, position, hand};
    standing_ = count.standing();
    winning_ = trick_.size == 0 ? every_card : manner.rules.beating(trick_.best.card);
    partner_ruffs_ = when(trick_.size < 2, count.ruffed_by(2));
    opponent_ruffs_ = when(trick_.size < 3, count.ruffed_by(1)) | when(trick_.size == 0, count.ruffed_by(3));
    const bool is_partners = trick_.size > 0 && are_partners(trick_.best.seat, position.next);
    partners_hold_ = {is_partners ? 1 + static_cast<int>(standing_.has(trick_.best.card)) : 0};
    draws_ = {world::includes(manner.drawing, position.next)};
  }

  Traits traits(Card card) const {
    const TrickRules& rules = manner_.rules;
    const CardSet suit{card.suit()};
    const CardSet kept = (hand_ & suit) - card;
    const bool follows = trick_.size == 0 || card.suit() == trick_.led;
    const bool keeps_a_master = !kept.empty() && !unseen_.meets(rules.above(kept.last()));
    const Digit<2> is_trump{rules.trumps().has(card)};
    const Digit<3> duty{trick_.size == 0 ? 0 : follows ? 1 : 2};
    const Digit<4> turn{trick_.size};
    const Digit<3> worth{steps(rules.points(card), 1, rich)};
    const Digit<3> wins{winning_.has(card) ? 1 + static_cast<int>(standing_.has(card)) : 0};
    const Digit<3> better_out{(unseen_ & rules.above(card)).size()};
    const Digit<3> rich_out{(unseen_ & suit & manner_.rich_cards).size()};
    const Digit<3> keeps{keeps_a_master ? 2 : static_cast<int>(kept.meets(manner_.rich_cards))};
    const auto use = duty * is_trump;
    return side_by_side(
        turn * partners_hold_ * wins * Digit<3>{follows ? 0 : 1 + is_trump.value} *
            Digit<4>{steps(trick_.points, 1, rich / 2, rich)} * worth,
        turn * Digit<2>{follows} * is_trump * wins * Digit<rank_count>{index(card.rank())},
        use * Digit<4>{kept.size()} * roughly(unseen_ & suit) * better_out * worth,
        use * Digit<2>{partner_ruffs_.has(card)} * Digit<2>{opponent_ruffs_.has(card)} * rich_out * worth *
            better_out,
        use * draws_ * Digit<6>{(hand_ & rules.trumps()).size()} * roughly(unseen_ & rules.trumps()) *
            better_out,
        use * draws_ * keeps * rich_out * Digit<3>{(hand_.size() - 1) / 3} * worth * Digit<2>{wins.value});
  }

  int merit(Card card) const {
    int sum = 0;
    for (const int trait : traits(card)) {
      sum += manner_.knack[trait];
    }
    return sum;
  }

  Card choose(CardSet legal) const {
    constexpr int faces = std::tuple_size_v<ByCard<int>>;
    int best = std::numeric_limits<int>::min();
    for (const Card card : legal) {
      best = std::max(best, merit(card) * faces + card.bit());
    }
    return Card{best & (faces - 1)};
  }

 private:
  // One of so many cases, where any greater number counts as the last. A product has every pair of cases.
  template <int cases>
  struct Digit {
    Digit(int number = 0) : value{std::min(number, cases - 1)} {}

    template <int more>
    Digit<cases * more> operator*(Digit<more> other) const {
      Digit<cases * more> both;
      both.value = value * more + other.value;
      return both;
    }

    int value;
  };

  template <int... cases>
  static Traits side_by_side(Digit<cases>... digits) {
    static_assert((cases + ...) == trait_count);
    int first = 0;
    return {std::exchange(first, first + cases) + digits.value...};
  }

  static int steps(int number, auto... thresholds) { return (static_cast<int>(number >= thresholds) + ...); }
  static Digit<6> roughly(CardSet cards) { return std::min(cards.size(), 2 + cards.size() / 2); }

  const Manner& manner_;
  Trick trick_;
  CardSet hand_;
  CardSet unseen_;
  CardSet standing_;
  CardSet winning_;
  CardSet partner_ruffs_;
  CardSet opponent_ruffs_;
  Digit<3> partners_hold_;  // on the trick: none, unsure or safe
  Digit<2> draws_;
};

}  // namespace feltwork::cards
