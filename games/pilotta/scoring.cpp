#include "pilotta/scoring.h"

#include <algorithm>

#include "cards/team.h"

namespace feltwork::pilotta {
namespace {

// A remainder of 6 falls to both teams or to neither, and goes up for the one with more in tricks.
int in_tens(int points, bool more_in_tricks) {
  const int remainder = points % 10;
  return points / 10 + (remainder > 6 || (remainder == 6 && more_in_tricks) ? 1 : 0);
}

}  // namespace

int trick_points(int card_points, int tricks, bool took_the_last) {
  return tricks == tricks_in_a_deal ? capot_points : card_points + (took_the_last ? last_trick_points : 0);
}

Score score(const Deal& deal, bool multiply_bid_only) {
  const Contract& contract = deal.contract;
  ByTeam taken{};
  for (int team = 0; team < teams; ++team) {
    taken[team] = deal.tricks[team] + deal.declarations[team] + deal.belote[team];
  }
  Score result{.made = taken[contract.team] >= contract.points};
  const int winner = result.made ? contract.team : 1 - contract.team;
  result.bid[winner] = contract.points;
  if (result.made && contract.stake == open_stake) {
    result.points = taken;
    result.points[winner] += contract.points;
  } else {
    result.points[winner] =
        (taken[0] + taken[1]) * (multiply_bid_only ? 1 : contract.stake) + contract.points * contract.stake;
  }
  for (int team = 0; team < teams; ++team) {
    result.written[team] = in_tens(result.points[team], deal.tricks[team] > deal.tricks[1 - team]);
  }
  return result;
}

ByTeam totals(const world::Tree& game) {
  return {game[cards::team(game, 0)].count("score"_n), game[cards::team(game, 1)].count("score"_n)};
}

bool ends_the_match(const ByTeam& totals, int target) {
  return totals[0] != totals[1] && std::max(totals[0], totals[1]) >= target;
}

}  // namespace feltwork::pilotta
