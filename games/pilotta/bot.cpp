// Pilotta's bots: which of their skills each prompt calls for.
#include "cards/review.h"
#include "cards/team.h"
#include "cards/trick_bot.h"
#include "cards/tricks.h"
#include "cards/zone.h"
#include "pilotta/appraisal.h"
#include "pilotta/bid_search.h"
#include "pilotta/knack.h"
#include "pilotta/offers.h"
#include "pilotta/outlook.h"
#include "pilotta/steps.h"
#include "rules/game.h"

namespace feltwork::pilotta {

using rules::Action;
using rules::Actions;
using rules::Advice;
using world::Seat;
using world::Tree;

namespace {

cards::Drawing bidders(const Tree& view, Seat seat) {
  return cards::side_of(contract(view).value().team == team_of(seat) ? 0 : 1);
}

Action easy_bot(const Tree& view, Seat seat, const Actions& offers) {
  for (const world::Name verb : {"show"_n, "claim"_n}) {
    if (const Action* action = offered(offers, verb)) {
      return *action;
    }
  }
  if (offered(offers, "play"_n) != nullptr) {
    return cards::play_by_thumb(view, seat, offers, bidders(view, seat));
  }
  if (offered(offers, "pass"_n) == nullptr) {
    return offers.front();
  }
  const Appraisal own{seat, cards::faces(view, cards::hand(view, seat)), points(declarations_of(view, seat))};
  if (const Action* raise = offer_to_raise_the_stake(offers)) {
    return own.raises_the_stake(auction(view)) ? *raise : *offered(offers, "pass"_n);
  }
  return offer_to_call(offers, own.call(auction(view)), seat);
}

// A declaration that cannot count would only give cards away.
bool is_worth_showing(const Tree& view, Seat seat) {
  Tree shown = view;
  for (const Declaration declaration : declarations_of(view, seat)) {
    keep_declaration(shown, team_of(seat), declaration);
  }
  return declaration_points(shown) != declaration_points(view) ||
         view[rules::player(view, partner_of(seat))].has("announced"_n);
}

std::optional<Advice> play_by_search(const Tree& view, Seat seat, const Actions& offers, rules::Effort effort,
                                     rules::Generator& generator) {
  const cards::Course course = cards::course_of(view, seat);
  const Outlook outlook{view, course};
  const Contract in_play = contract(view).value();
  const auto payoff = [&](const cards::Hands& dealt) {
    Deal deal = outlook.deal_with(in_play.suit, dealt, outlook.declarations_in(dealt));
    deal.contract = in_play;
    return [&outlook, deal](const cards::Takings& taken) {
      return outlook.worth(outlook.score_of(deal, taken).written);
    };
  };
  const cards::Stakes stakes{payoff, knack, bidders(view, seat),
                             std::bind_front(&Outlook::likelihood, &outlook)};
  return cards::play_by_search(view, course, offers, stakes, effort, generator);
}

std::optional<Advice> strong_bot(const rules::Game& seen, Seat seat, const Actions& offers,
                                 rules::Effort effort, rules::Generator& generator) {
  const Tree& view = seen.tree();
  if (const Action* claim = offered(offers, "claim"_n)) {
    return Advice{*claim, {{"text"_n, "hint.claim"}}};
  }
  if (const Action* show = offered(offers, "show"_n); show != nullptr && is_worth_showing(view, seat)) {
    return Advice{*show, {{"text"_n, "hint.show"}}};
  }
  std::optional<Advice> advice;
  if (offered(offers, "play"_n) != nullptr) {
    advice = play_by_search(view, seat, offers, effort, generator);
  } else if (offered(offers, "pass"_n) != nullptr) {
    advice = bid_by_search(view, seat, offers, effort, generator);
  }
  return advice ? advice : Advice{easy_bot(view, seat, offers), {{"text"_n, "hint.usual"}}};
}

std::vector<rules::Slip> review(const Tree& view) {
  return cards::slips_in(view, last_trick_points);
}

}  // namespace

void add_bot(rules::Builtins& builtins) {
  builtins.steps["pilotta.bot"] = {"Bids, closes, declares and plays.",
                                   rules::BotStep{easy_bot, strong_bot, cards::is_played_out, review}};
}

}  // namespace feltwork::pilotta
