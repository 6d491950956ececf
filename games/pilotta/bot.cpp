// The easy bot: the rules of thumb that a player learns in a first season.
#include <algorithm>

#include "cards/deck.h"
#include "cards/holdings.h"
#include "cards/team.h"
#include "cards/tricks.h"
#include "cards/zone.h"
#include "pilotta/declarations.h"
#include "pilotta/steps.h"

namespace feltwork::pilotta {

using cards::Card;
using cards::CardSet;
using cards::Rank;
using cards::Suit;
using rules::Action;
using rules::Actions;
using world::Seat;
using world::Tree;

namespace {

// In points, like everything here.
constexpr int expected_of_partner = 22;
constexpr int shown_by_a_bid = 48;
constexpr int enough_to_close = 75;
constexpr int margin_to_double_close = 45;

const Action* offered(const Actions& offers, world::Name verb) {
  const auto found = std::ranges::find(offers, verb, &Action::verb);
  return found != offers.end() ? &*found : nullptr;
}

Seat partner_of(Seat seat) {
  return (seat + 2) % seats;
}

// What a hand should bring in with this suit as trumps.
int worth(CardSet hand, Suit trump) {
  const CardSet trumps = hand & trump;
  const bool jack = trumps.meets(Rank::jack);
  int sum = 7 * trumps.size() + (jack ? 24 : 0);
  sum += trumps.meets(Rank::nine) && (jack || trumps.size() > 1) ? 14 : 0;
  sum += trumps.meets(Rank::ace) ? 5 : 0;
  sum += trumps.has(belote(trump)) ? belote_points : 0;
  for (const Card ace : (hand - trump) & Rank::ace) {
    sum += hand.has(Card{Rank::ten, ace.suit()}) ? 20 : 12;
  }
  const int declared = points(find_declarations(hand, false));
  return sum + (declared > 20 ? declared * 4 / 5 : declared / 2);
}

// The most that the team can bid in this suit: nothing without a hold on it or a partner who bid it.
int limit(const Tree& view, Seat seat, Suit suit) {
  const CardSet hand = cards::faces(view, cards::hand(view, seat));
  const bool supports =
      view[rules::player(view, partner_of(seat))].text("bid_suit"_n) == cards::to_text(suit);
  const bool has_bid_it = view[rules::player(view, seat)].text("bid_suit"_n) == cards::to_text(suit);
  if (supports) {
    return worth(hand, suit) + (has_bid_it ? expected_of_partner + bid_step : shown_by_a_bid + bid_step);
  }
  const CardSet trumps = hand & suit;
  const bool holds_it =
      trumps.size() >= 3 && (trumps.meets(Rank::jack) || trumps.meets(Rank::nine) || trumps.size() >= 5);
  return holds_it ? worth(hand, suit) + expected_of_partner : 0;
}

// Bids the least that it may, or enters its own contract at a table that bids aloud.
Action bid(const Tree& view, Seat seat, const Actions& offers) {
  const int team = cards::team_of(view, seat);
  const std::optional<Contract> standing = contract(view);
  const Action* best = offered(offers, "pass"_n);
  int best_margin = -1;
  for (const Action& offer : offers) {
    if (!offer.fields.has("suit"_n) || (standing && standing->team == team)) {
      continue;
    }
    const Contract bid = contract_from(offer.fields);
    const int margin = limit(view, seat, bid.suit) - bid.points;
    if (margin > best_margin && bid.stake == open_stake && offer.fields.count("team"_n, team) == team) {
      best = &offer;
      best_margin = margin;
    }
  }
  return *best;
}

bool closes(const Tree& view, Seat seat) {
  const Contract standing = contract(view).value();
  const CardSet hand = cards::faces(view, cards::hand(view, seat));
  if (standing.team == cards::team_of(view, seat)) {
    return limit(view, seat, standing.suit) >= standing.points + margin_to_double_close;
  }
  return worth(hand, standing.suit) + standing.points - lowest_bid >= enough_to_close + 2 * bid_step;
}

class Player {
 public:
  Player(const Tree& view, Seat seat, CardSet legal)
      : view_{view},
        seat_{seat},
        legal_{legal},
        rules_{cards::trick_rules(view)},
        trick_{cards::current_trick(view, rules_)},
        known_{cards::holdings(view, seat)} {}

  Card choose() { return trick_.size == 0 ? lead() : follow(); }

 private:
  CardSet may_hold(Seat seat) {
    const cards::Holding& holding = known_.of(cards::hand(view_, seat));
    return holding.sure | holding.maybe;
  }

  // Whether no opponent who is still to play seems able to beat this card.
  bool stands(Card card) {
    const Suit led = trick_.size == 0 ? card.suit() : trick_.led;
    for (int later = 1; later < seats - trick_.size; later += 2) {
      const CardSet theirs = may_hold((seat_ + later) % seats);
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
    const bool bidders = contract(view_).value().team == cards::team_of(view_, seat_);
    const bool trumps_out =
        (may_hold((seat_ + 1) % seats) | may_hold((seat_ + 3) % seats)).meets(rules_.trumps());
    if (bidders && trumps_out && !trumps.empty()) {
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
    if (trick_.best.seat == partner_of(seat_) && stands(trick_.best.card)) {
      return richest(legal_);
    }
    const CardSet winners = standing(legal_ & rules_.beating(trick_.best.card));
    return winners.empty() ? cheapest(legal_) : richest(winners);
  }

  const Tree& view_;
  Seat seat_;
  CardSet legal_;
  cards::TrickRules rules_;
  cards::Trick trick_;
  cards::Holdings known_;
};

Action play(const Tree& view, Seat seat, const Actions& offers) {
  const auto card_of = [](const Action& offer) { return cards::cards_from(offer.fields.text("card"_n)); };
  CardSet legal;
  for (const Action& offer : offers) {
    legal |= card_of(offer);
  }
  return *std::ranges::find(offers, CardSet{Player{view, seat, legal}.choose()}, card_of);
}

Action easy_bot(const Tree& view, Seat seat, const Actions& offers) {
  for (const world::Name verb : {"show"_n, "claim"_n}) {
    if (const Action* action = offered(offers, verb)) {
      return *action;
    }
  }
  for (const world::Name verb : {"close"_n, "double_close"_n}) {
    if (const Action* action = offered(offers, verb)) {
      return closes(view, seat) ? *action : *offered(offers, "pass"_n);
    }
  }
  if (offered(offers, "play"_n) != nullptr) {
    return play(view, seat, offers);
  }
  return offered(offers, "pass"_n) != nullptr ? bid(view, seat, offers) : offers.front();
}

}  // namespace

void add_bot(rules::Builtins& builtins) {
  builtins.steps["pilotta.easy"] = {"Bids and plays by rules of thumb.", easy_bot};
}

}  // namespace feltwork::pilotta
