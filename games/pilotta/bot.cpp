// The easy bot: the rules of thumb that a player learns in a first season.
#include <algorithm>

#include "cards/team.h"
#include "cards/trick_bot.h"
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
    return cards::play_by_thumb(view, seat, offers,
                                contract(view).value().team == cards::team_of(view, seat));
  }
  return offered(offers, "pass"_n) != nullptr ? bid(view, seat, offers) : offers.front();
}

}  // namespace

void add_bot(rules::Builtins& builtins) {
  builtins.steps["pilotta.bot"] = {"Bids, closes, declares and plays.", rules::BotStep{easy_bot}};
}

}  // namespace feltwork::pilotta
