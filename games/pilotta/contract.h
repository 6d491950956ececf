// The best bid so far, which becomes the contract. In the tree it is a label for all to read.
#pragma once

#include <optional>

#include "cards/card.h"
#include "world/tree.h"

namespace feltwork::pilotta {

constexpr int seats = 4;
constexpr int teams = 2;
constexpr int tricks_in_a_deal = 8;

constexpr int lowest_bid = 80;
constexpr int highest_bid = 800;
constexpr int bid_step = 10;

// What a deal's score is multiplied by.
constexpr int open_stake = 1;
constexpr int closed_stake = 2;
constexpr int double_closed_stake = 4;

struct Contract {
  int team = 0;
  cards::Suit suit = cards::Suit::spades;
  int points = lowest_bid;
  int stake = open_stake;
};

// From and to the fields of a label, an action or an event.
Contract contract_from(const world::Attributes& fields);
world::Attributes to_fields(const Contract& contract);

std::optional<Contract> contract(const world::Tree& game);

// Posts a bid that may still be raised, or the settled contract, whose suit becomes trumps.
void post_bid(world::Tree& game, const Contract& bid);
void post_contract(world::Tree& game, const Contract& contract);
void clear_contract(world::Tree& game);

}  // namespace feltwork::pilotta
