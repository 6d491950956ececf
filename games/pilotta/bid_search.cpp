#include "pilotta/bid_search.h"

#include <cmath>

#include "cards/contest.h"
#include "cards/tricks.h"
#include "cards/zone.h"
#include "pilotta/appraisal.h"
#include "pilotta/knack.h"
#include "pilotta/offers.h"
#include "pilotta/outlook.h"

namespace feltwork::pilotta {

using cards::Place;
using cards::Suit;
using rules::Action;
using rules::Actions;

namespace {

using namespace std::chrono_literals;

constexpr auto work_of_a_guess = 10us;
constexpr auto work_of_a_choice = 150ns;
constexpr int most_over_the_limit = 40;  // points

struct Choice {
  Action action;
  Auction auction;            // afterwards
  bool may_be_raised = true;  // the stake, by whoever is next to be asked
};

// What is the same in every guess.
struct Setting {
  const Outlook& outlook;
  std::vector<cards::Straightening> names;  // by trump suit
  std::vector<cards::Manner> manners;       // likewise, then by the team of the bidders
  Place leader;
};

// One guess, played out at most once for each trump suit and team of bidders.
class Rehearsal {
 public:
  Rehearsal(const Setting& setting, const cards::Guess& plain, cards::QuickChance& chance)
      : setting_{setting},
        outlook_{setting.outlook},
        dealt_{plain.hands},
        styles_{plain.styles},
        declared_{outlook_.declarations_in(dealt_)},
        appraisals_{appraise(0), appraise(1), appraise(2), appraise(3)},
        chance_{chance} {}

  // Its figure is whether the contract was made.
  cards::Result result_of(const Choice& choice) {
    Auction auction = choice.auction;
    while (auction.goes_on()) {
      auction.hear(appraisals_[auction.next].call(auction));
    }
    if (!auction.best) {
      return {outlook_.worth({})};
    }
    Contract contract = *auction.best;
    if (choice.may_be_raised && contract.stake == open_stake && raises(1 - contract.team, auction)) {
      contract.stake = closed_stake;
    }
    if (choice.may_be_raised && contract.stake == closed_stake && raises(contract.team, auction)) {
      contract.stake = double_closed_stake;
    }
    const Score score = score_of(contract);
    const std::optional<Contract>& spoken = choice.auction.best;
    const bool stands = spoken && spoken->points == contract.points;
    return {outlook_.worth(score.written), spoken && (stands ? score : score_of(*spoken)).made ? 1.0 : 0.0};
  }

 private:
  struct Played {
    Deal deal;
    cards::Takings taken;
  };

  Appraisal appraise(world::Seat seat) const {
    const Place place = outlook_.place_of(seat);
    return {seat, dealt_[place], points(declared_[place])};
  }

  bool raises(int team, const Auction& auction) const {
    return appraisals_[team].raises_the_stake(auction) ||
           appraisals_[partner_of(team)].raises_the_stake(auction);
  }

  Score score_of(const Contract& contract) {
    std::optional<Played>& played = played_[index(contract.suit)][contract.team];
    if (!played) {
      const cards::Straightening& names = setting_.names[index(contract.suit)];
      const cards::Guess guess{names.straight(dealt_), styles_};
      const auto& [one, two, three, four] = guess.hands;
      const cards::Position start{.left = one | two | three | four, .next = setting_.leader};
      played = {
          outlook_.deal_with(contract.suit, dealt_, declared_),
          play_out(setting_.manners[index(contract.suit) * teams + contract.team], start, guess, chance_)};
    }
    played->deal.contract = contract;
    return outlook_.score_of(played->deal, played->taken);
  }

  const Setting& setting_;
  const Outlook& outlook_;
  cards::Hands dealt_;
  std::array<cards::Style, seats> styles_;
  Outlook::Declared declared_;
  std::array<Appraisal, seats> appraisals_;  // by seat
  cards::QuickChance& chance_;
  std::array<std::array<std::optional<Played>, teams>, cards::suits.size()> played_;
};

// It stretches only in a suit that a partner would expect it to bid.
std::vector<Choice> bids(const Actions& offers, Auction auction, const Appraisal& own, world::Seat seat) {
  auction.next = seat;
  std::vector<Call> calls{Call{}};
  for (const Suit suit : cards::suits) {
    const int stretch = own.limit(auction, suit) > 0 ? most_over_the_limit : 0;
    const int most = std::min(own.hoped_for(auction, suit) + stretch, highest_bid);
    for (int points = auction.least(); points <= most; points += bid_step) {
      calls.emplace_back(Bid{suit, points});
    }
  }
  std::vector<Choice> choices;
  for (const Call call : calls) {
    choices.emplace_back(Choice{offer_to_call(offers, call, seat), auction}).auction.hear(call);
  }
  return choices;
}

std::vector<Choice> raisings(const Actions& offers, const Action& raise, const Auction& auction) {
  std::vector<Choice> choices{{*offered(offers, "pass"_n), auction, false}, {raise, auction}};
  choices.back().auction.best.value().stake = raise.verb == "close"_n ? closed_stake : double_closed_stake;
  return choices;
}

std::string_view reason_for(const Choice& choice, world::Seat seat) {
  if (choice.action.verb != "pass"_n) {
    return choice.auction.is_held_by(seat) ? "hint.bid" : "hint.close";
  }
  if (!choice.auction.best) {
    return "hint.no_bid";
  }
  return choice.auction.is_held_by(seat) ? "hint.high_enough" : "hint.let_them";
}

}  // namespace

std::optional<rules::Advice> bid_by_search(const world::Tree& view, world::Seat seat, const Actions& offers,
                                           rules::Effort effort, rules::Generator& generator) {
  const cards::Course course = cards::course_of(view, seat);
  std::optional<cards::Dealer> dealer = cards::dealer_for(view, course);
  if (!dealer) {
    return std::nullopt;
  }
  const Outlook outlook{view, course};
  Setting setting{outlook, {}, {}, outlook.place_of(auction_before_any_call(view).next)};
  for (const Suit suit : cards::suits) {
    const cards::TrickRules& rules = setting.names.emplace_back(cards::trick_rules(view, suit)).rules();
    for (int team = 0; team < teams; ++team) {
      setting.manners.emplace_back(rules, knack, cards::side_of(outlook.place_of(team)));
    }
  }
  const cards::CardSet hand = cards::faces(view, cards::hand(view, seat));
  const Action* raise = offer_to_raise_the_stake(offers);
  const std::vector<Choice> choices =
      raise != nullptr
          ? raisings(offers, *raise, auction(view))
          : bids(offers, auction(view), {seat, hand, points(outlook.declarations_in(hand))}, seat);

  cards::QuickChance chance{generator};
  const auto trial = [&](const cards::Guess& guess, std::span<cards::Entrant> entrants) {
    Rehearsal rehearsal{setting, {course.names.plain(guess.hands), guess.styles}, chance};
    for (auto& [move, result] : entrants) {
      result = rehearsal.result_of(choices[move]);
    }
    return work_of_a_guess + work_of_a_choice * std::ssize(entrants);
  };
  cards::Guesser guesser{course, std::move(*dealer), setting.manners.front(),
                         std::bind_front(&Outlook::likelihood, &outlook)};
  const auto [move, result] = cards::hold_contest(choices.size(), guesser, trial, effort, chance);
  return rules::Advice{
      choices[move].action,
      {{"text"_n, reason_for(choices[move], seat)}, {"percent"_n, std::lround(100 * result.figure)}}};
}

}  // namespace feltwork::pilotta
