// Bidding by rules of thumb. It is how `easy` bids, how `strong` expects others to, and so how it reads them.
#pragma once

#include "pilotta/calls.h"

namespace feltwork::pilotta {

// What a seat makes of its hand.
class Appraisal {
 public:
  // `declared` is the points of its declarations.
  Appraisal(world::Seat seat, cards::CardSet hand, int declared);

  // What the team should make with this suit as trumps.
  int hoped_for(const Auction& auction, cards::Suit suit) const;

  // The same, but nothing without a hold on the suit or a partner who bid it.
  int limit(const Auction& auction, cards::Suit suit) const;

  // The least that it may bid, in its best suit, unless its own team has the best bid.
  Call call(const Auction& auction) const;

  // Whether it would close the best bid or, if that is its team's, double-close.
  bool raises_the_stake(const Auction& auction) const;

  // How likely someone with this hand is to make this call, and to be in this contract or against it.
  double likelihood(const Auction& auction, Call call) const;
  double likelihood(const Contract& contract) const;

 private:
  cards::Suit best_suit(const Auction& auction) const;
  int margin_to_close(const Contract& contract) const;

  world::Seat seat_;
  std::array<int, cards::suits.size()> worths_{};  // with each suit as trumps
  std::array<bool, cards::suits.size()> holds_{};
};

}  // namespace feltwork::pilotta
