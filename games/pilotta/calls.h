// An auction as a plain value, for the rules and the bots alike. In the tree it is the list of calls.
#pragma once

#include <vector>

#include "pilotta/contract.h"

namespace feltwork::pilotta {

struct Bid {
  cards::Suit suit = cards::Suit::spades;
  int points = lowest_bid;

  bool operator==(const Bid&) const = default;
};

using Call = std::optional<Bid>;  // nothing for a pass

constexpr int team_of(world::Seat seat) {
  return seat % teams;
}

constexpr world::Seat partner_of(world::Seat seat) {
  return (seat + teams) % seats;
}

struct Auction {
  world::Seat next = 0;
  std::optional<Contract> best;
  int passes = 0;                                         // in a row
  std::array<std::optional<cards::Suit>, seats> suits{};  // that each seat last bid

  int least() const { return best ? best->points + bid_step : lowest_bid; }
  bool goes_on() const { return passes < (best ? seats - 1 : seats); }
  bool is_held_by(world::Seat seat) const { return best && best->team == team_of(seat); }

  void hear(Call call) {
    passes = call ? 0 : passes + 1;
    if (call) {
      best = {team_of(next), call->suit, call->points};
      suits[next] = call->suit;
    }
    next = (next + 1) % seats;
  }
};

// This deal's. There are none where players bid aloud.
std::vector<Call> calls(const world::Tree& game);
void keep_call(world::Tree& game, Call call);
void clear_calls(world::Tree& game);

Auction auction_before_any_call(const world::Tree& game);

// Its best bid is the game's contract, however that came about.
Auction auction(const world::Tree& game);

}  // namespace feltwork::pilotta
