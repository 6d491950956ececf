#include "pilotta/appraisal.h"

#include <algorithm>
#include <cmath>

#include "pilotta/declarations.h"

namespace feltwork::pilotta {

using cards::Card;
using cards::CardSet;
using cards::Rank;
using cards::Suit;

namespace {

// In points, like everything here.
constexpr int expected_of_partner = 22;
constexpr int shown_by_a_bid = 48;
constexpr int enough_to_close = 95;
constexpr int margin_to_double_close = 45;

// What a hand's tricks should bring in with this suit as trumps.
int worth(CardSet hand, Suit trump) {
  const CardSet trumps = hand & trump;
  const bool jack = trumps.meets(Rank::jack);
  int sum = 7 * trumps.size() + (jack ? 24 : 0);
  sum += trumps.meets(Rank::nine) && (jack || trumps.has_several()) ? 14 : 0;
  sum += trumps.meets(Rank::ace) ? 5 : 0;
  sum += trumps.has(belote(trump)) ? belote_points : 0;
  for (const Card ace : (hand - trump) & Rank::ace) {
    sum += hand.has(Card{Rank::ten, ace.suit()}) ? 20 : 12;
  }
  return sum;
}

bool has_a_hold(CardSet trumps) {
  return trumps.size() >= 3 && (trumps.meets(Rank::jack) || trumps.meets(Rank::nine) || trumps.size() >= 5);
}

// How likely a player is to act with this margin in hand. Nobody is sure to, or sure not to.
double readiness(double margin) {
  constexpr double doubt = 8;
  constexpr double surprise = 0.01;
  return 0.5 + (0.5 - surprise) * margin / std::sqrt(margin * margin + doubt * doubt);
}

}  // namespace

Appraisal::Appraisal(world::Seat seat, CardSet hand, int declared) : seat_{seat} {
  for (const Suit suit : cards::suits) {
    worths_[index(suit)] = worth(hand, suit) + (declared > 20 ? declared * 4 / 5 : declared / 2);
    holds_[index(suit)] = has_a_hold(hand & suit);
  }
}

int Appraisal::hoped_for(const Auction& auction, Suit suit) const {
  if (auction.suits[partner_of(seat_)] != suit) {
    return worths_[index(suit)] + expected_of_partner;
  }
  return worths_[index(suit)] + bid_step +
         (auction.suits[seat_] == suit ? expected_of_partner : shown_by_a_bid);
}

int Appraisal::limit(const Auction& auction, Suit suit) const {
  return holds_[index(suit)] || auction.suits[partner_of(seat_)] == suit ? hoped_for(auction, suit) : 0;
}

Suit Appraisal::best_suit(const Auction& auction) const {
  return std::ranges::max(cards::suits, {}, [&](Suit suit) { return limit(auction, suit); });
}

Call Appraisal::call(const Auction& auction) const {
  if (auction.is_held_by(seat_)) {
    return std::nullopt;
  }
  const Suit suit = best_suit(auction);
  return auction.least() <= std::min(limit(auction, suit), highest_bid) ? Call{{suit, auction.least()}}
                                                                        : Call{};
}

int Appraisal::margin_to_close(const Contract& contract) const {
  return worths_[index(contract.suit)] + contract.points - lowest_bid - enough_to_close;
}

bool Appraisal::raises_the_stake(const Auction& auction) const {
  const Contract& contract = auction.best.value();
  return auction.is_held_by(seat_) ? limit(auction, contract.suit) >= contract.points + margin_to_double_close
                                   : margin_to_close(contract) >= 0;
}

double Appraisal::likelihood(const Auction& auction, Call call) const {
  constexpr double without_a_hold = 0.1;
  if (!call) {
    return auction.is_held_by(seat_) ? 1 : readiness(auction.least() - limit(auction, best_suit(auction)));
  }
  return readiness(hoped_for(auction, call->suit) - call->points) *
         (limit(auction, call->suit) > 0 ? 1 : without_a_hold);
}

// Either of two partners may be the reason for a contract, or for its closing.
double Appraisal::likelihood(const Contract& contract) const {
  constexpr double for_the_partners_sake = 0.15;
  if (contract.team == team_of(seat_)) {
    return for_the_partners_sake +
           readiness(worths_[index(contract.suit)] + shown_by_a_bid - contract.points);
  }
  return contract.stake == open_stake ? 1 : for_the_partners_sake + readiness(margin_to_close(contract));
}

}  // namespace feltwork::pilotta
