#include "pilotta/outlook.h"

#include <cmath>

#include "cards/real.h"
#include "cards/team.h"
#include "cards/tricks.h"
#include "pilotta/appraisal.h"

namespace feltwork::pilotta {

using cards::CardSet;
using cards::Place;

namespace {

constexpr double unthinkable = 1e-6;
constexpr double forgetting_to_show = 0.1;

// In tens, as on the sheet.
constexpr double gain_in_a_deal = 17;    // for the team that is ahead
constexpr double spread_of_a_deal = 20;  // of the gap between the teams

// It expects to gain this much, and so does not stake a match on a near thing.
constexpr double edge_in_a_deal = 6;

// For a point's lead, so that the bot still tries when the match is all but decided.
constexpr double worth_of_a_point = 0.0005;

}  // namespace

Outlook::Outlook(const world::Tree& view, const cards::Course& course)
    : seat_{course.seats[0]},
      shares_cards_{rules::option(view, "shared_cards"_n) != 0},
      must_show_{rules::option(view, "must_show"_n) != 0},
      multiplies_bid_only_{rules::option(view, "multiply_bid_only"_n) != 0},
      target_{rules::option(view, "target"_n)},
      totals_{totals(view)},
      card_points_{
          cards::trick_rules(view, cards::Suit::spades).points(course.names.plain(course.start.left))},
      contract_{contract(view)} {
  if (cards::tricks_taken(view) > showing_trick) {
    declarations_ = declaration_points(view);
  }
  Auction auction = auction_before_any_call(view);
  for (const Call call : calls(view)) {
    words_[place_of(auction.next)].calls.emplace_back(auction, call);
    auction.hear(call);
  }
  for (Place place = 0; place < seats; ++place) {
    Words& words = words_[place];
    words.has_declared =
        !course.played()[place].empty() && !world::includes(cards::real_seats(view), seat_at(place));
    words.announced = view[rules::player(view, seat_at(place))].count("announced"_n);
    words.shown = course.names.plain(course.shown[place]);
  }
}

Outlook::Declared Outlook::declarations_in(const cards::Hands& dealt) const {
  return {declarations_in(dealt[0]), declarations_in(dealt[1]), declarations_in(dealt[2]),
          declarations_in(dealt[3])};
}

double Outlook::likelihood(Place place, CardSet dealt) const {
  const Words& words = words_[place];
  const Declarations declared = declarations_in(dealt);
  const Appraisal appraisal{seat_at(place), dealt, points(declared)};
  const bool has_only_the_contract =
      words.calls.empty() || !contract_ || contract_->team != team_of(seat_at(place));
  double all = contract_ && has_only_the_contract ? appraisal.likelihood(*contract_) : 1;
  for (const auto& [auction, call] : words.calls) {
    all *= appraisal.likelihood(auction, call);
  }
  if (words.announced > 0) {
    return all * (points(declared) == words.announced ? 1 : unthinkable);
  }
  const bool hides_some = words.has_declared && !words.shown.has(cards_of(declared));
  return all * (!hides_some ? 1 : must_show_ ? forgetting_to_show : unthinkable);
}

Deal Outlook::deal_with(cards::Suit trump, const cards::Hands& dealt, const Declared& declared) const {
  Deal deal;
  std::array<Declarations, teams> by_team;
  for (Place place = 0; place < seats; ++place) {
    const int team = team_of(seat_at(place));
    by_team[team].insert(by_team[team].end(), declared[place].begin(), declared[place].end());
    deal.belote[team] += dealt[place].has(belote(trump)) ? belote_points : 0;
  }
  deal.declarations = declarations_ ? *declarations_ : compare(by_team, trump);
  return deal;
}

Score Outlook::score_of(Deal deal, const cards::Takings& ours) const {
  const int team = team_of(seat_);
  deal.tricks[team] = trick_points(ours.points, ours.tricks, ours.took_the_last);
  deal.tricks[1 - team] =
      trick_points(card_points_ - ours.points, tricks_in_a_deal - ours.tricks, !ours.took_the_last);
  return score(deal, multiplies_bid_only_);
}

double Outlook::worth(const ByTeam& written) const {
  const ByTeam totals{totals_[0] + written[0], totals_[1] + written[1]};
  const double lead = totals[team_of(seat_)] - totals[1 - team_of(seat_)];
  const double to_go = std::max(0, target_ - std::max(totals[0], totals[1]));
  const double deals_to_go = ends_the_match(totals, target_) ? 0 : 0.5 + to_go / gain_in_a_deal;
  const double variance = spread_of_a_deal * spread_of_a_deal * deals_to_go;
  const double hoped = lead + edge_in_a_deal * deals_to_go;
  return 0.5 * hoped / std::sqrt(hoped * hoped + 2 * variance) + worth_of_a_point * lead;
}

}  // namespace feltwork::pilotta
