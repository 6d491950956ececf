// The score of one deal. Tables differ here more than anywhere, so it is one function of plain values.
#pragma once

#include "pilotta/contract.h"
#include "pilotta/declarations.h"

namespace feltwork::pilotta {

constexpr int last_trick_points = 10;
constexpr int capot_points = 250;

// What a team's tricks are worth, from the points of the cards in them.
int trick_points(int card_points, int tricks, bool took_the_last);

struct Deal {
  Contract contract;
  ByTeam tricks{};  // card points with the last trick's ten, or the capot's 250
  ByTeam declarations{};
  ByTeam belote{};
};

struct Score {
  bool made = false;
  ByTeam bid{};      // the bid, on the side that it goes to
  ByTeam points{};   // in full
  ByTeam written{};  // in tens, for the sheet
};

Score score(const Deal& deal, bool multiply_bid_only);

// What stands on the sheet.
ByTeam totals(const world::Tree& game);

bool ends_the_match(const ByTeam& totals, int target);

}  // namespace feltwork::pilotta
