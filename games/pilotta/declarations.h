// Runs, fours of a kind and belote.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>

#include "cards/card.h"
#include "pilotta/contract.h"
#include "world/tree.h"

namespace feltwork::pilotta {

using ByTeam = std::array<int, teams>;

constexpr int belote_points = 20;

// Counted from 0.
constexpr int announcing_trick = 0;
constexpr int showing_trick = 1;

// A run, or four of a kind.
using Declaration = cards::CardSet;
using Declarations = boost::container::small_vector<Declaration, 4>;

int points(Declaration declaration);
int points(const Declarations& declarations);

// The declarations in a hand that are worth the most together. With `shared`, a card may be in two.
Declarations find_declarations(cards::CardSet hand, bool shared);

// The same for the hand that a seat was dealt, by the table's house rules.
Declarations declarations_of(const world::Tree& game, world::Seat seat);

cards::CardSet cards_of(const Declarations& declarations);

// The team with the best declaration scores all of its own; a dead tie scores nothing.
ByTeam compare(const std::array<Declarations, teams>& shown, cards::Suit trump);

// The king and queen of trumps.
cards::CardSet belote(cards::Suit trump);

// Keeps a declaration that was shown, or a team's total as it was entered by hand, which overrides.
void keep_declaration(world::Tree& game, int team, Declaration declaration);
void enter_declarations(world::Tree& game, int team, int points);
void clear_declarations(world::Tree& game);

bool any_declaration_shown(const world::Tree& game);

// What each team scores for declarations, as the deal stands.
ByTeam declaration_points(const world::Tree& game);

}  // namespace feltwork::pilotta
