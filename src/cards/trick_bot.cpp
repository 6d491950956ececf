#include "cards/trick_bot.h"

#include <algorithm>

#include "cards/holdings.h"
#include "cards/tricks.h"
#include "cards/zone.h"

namespace feltwork::cards {

using rules::Action;
using rules::Actions;
using world::Seat;
using world::Tree;

namespace {

class Player {
 public:
  Player(const Tree& view, Seat seat, CardSet legal, bool draws_trumps)
      : view_{view},
        seat_{seat},
        legal_{legal},
        draws_trumps_{draws_trumps},
        rules_{trick_rules(view)},
        trick_{current_trick(view, rules_)},
        known_{holdings(view, seat)} {}

  Card choose() { return trick_.size == 0 ? lead() : follow(); }

 private:
  Seat after(int places) const { return rules::seat_after(view_, seat_, places); }

  CardSet may_hold(Seat seat) {
    const Holding& holding = known_.of(hand(view_, seat));
    return holding.sure | holding.maybe;
  }

  // Whether no opponent who is still to play seems able to beat this card.
  bool stands(Card card) {
    const Suit led = trick_.size == 0 ? card.suit() : trick_.led;
    for (int later = 1; later < rules::seat_count(view_) - trick_.size; later += 2) {
      const CardSet theirs = may_hold(after(later));
      const bool follows = (theirs & led).size() >= 2 || CardSet{led} == rules_.trumps();
      if ((follows ? theirs & led : theirs).meets(rules_.beating(card))) {
        return false;
      }
    }
    return true;
  }

  CardSet standing(CardSet cards) {
    CardSet safe;
    for (const Card card : cards) {
      safe |= stands(card) ? CardSet{card} : CardSet{};
    }
    return safe;
  }

  // Trumps are the last thing to give up, whatever they count.
  Card cheapest(CardSet cards) const {
    return rules_.lowest((cards - rules_.trumps()).empty() ? cards : cards - rules_.trumps());
  }

  Card richest(CardSet cards) const {
    const CardSet plain = cards - rules_.trumps();
    if (plain.empty()) {
      return rules_.lowest(cards);
    }
    return rules_.highest((plain - Rank::ace).empty() || plain.meets(trick_.led) ? plain : plain - Rank::ace);
  }

  Card lead() {
    const CardSet trumps = legal_ & rules_.trumps();
    const bool trumps_out = (may_hold(after(1)) | may_hold(after(3))).meets(rules_.trumps());
    if (draws_trumps_ && trumps_out && !trumps.empty()) {
      if (stands(rules_.highest(trumps))) {
        return rules_.highest(trumps);
      }
      if (rules_.points(rules_.lowest(trumps)) < 10) {
        return rules_.lowest(trumps);
      }
    }
    const CardSet masters = standing(legal_ - trumps);
    return masters.empty() ? cheapest(legal_) : rules_.highest(masters);
  }

  Card follow() {
    if (trick_.best.seat == after(2) && stands(trick_.best.card)) {
      return richest(legal_);
    }
    const CardSet winners = standing(legal_ & rules_.beating(trick_.best.card));
    return winners.empty() ? cheapest(legal_) : richest(winners);
  }

  const Tree& view_;
  Seat seat_;
  CardSet legal_;
  bool draws_trumps_;
  TrickRules rules_;
  Trick trick_;
  Holdings known_;
};

}  // namespace

Action play_by_thumb(const Tree& view, Seat seat, const Actions& offers, bool draws_trumps) {
  const auto card_of = [](const Action& offer) { return cards_from(offer.fields.text("card"_n)); };
  CardSet legal;
  for (const Action& offer : offers) {
    legal |= card_of(offer);
  }
  const CardSet chosen{Player{view, seat, legal, draws_trumps}.choose()};
  return offers.at(std::ranges::find(offers, chosen, card_of) - offers.begin());
}

Action easy_trick_bot(const Tree& view, Seat seat, const Actions& offers) {
  constexpr int many_trumps = 5;
  if (offers.front().verb != "play"_n) {
    return offers.front();
  }
  const CardSet trumps = faces(view, hand(view, seat)) & trick_rules(view).trumps();
  return play_by_thumb(view, seat, offers, trumps.size() >= many_trumps);
}

}  // namespace feltwork::cards
