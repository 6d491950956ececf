#include "cards/trick_bot.h"

#include <algorithm>
#include <cmath>

#include "cards/review.h"
#include "cards/team.h"
#include "cards/thumb.h"
#include "cards/tricks.h"
#include "cards/zone.h"
#include "rules/game.h"

namespace feltwork::cards {

using rules::Action;
using rules::Actions;
using world::Seat;
using world::Tree;

namespace {

CardSet card_of(const Action& offer) {
  return offer.verb == "play"_n ? cards_from(offer.fields.text("card"_n)) : CardSet{};
}

CardSet legal_among(const Actions& offers, const Course& course) {
  CardSet legal;
  for (const Action& offer : offers) {
    legal |= card_of(offer);
  }
  return course.names.straight(legal);
}

const Action& offer_of(Card card, const Actions& offers, const Course& course) {
  return offers.at(std::ranges::find(offers, CardSet{course.names.plain(card)}, card_of) - offers.begin());
}

CardSet own_hand(const Tree& view, const Course& course) {
  return course.names.straight(faces(view, hand(view, course.seats[0])));
}

constexpr std::string_view for_the_points = "hint.points";

std::string_view reason_to_lead(Card card, const TrickRules& rules, const CardCount& count) {
  if (rules.trumps().has(card) && count.opponents_may_have_trumps()) {
    return "hint.draw_trumps";
  }
  if (count.standing().has(card)) {
    return "hint.master";
  }
  if (count.for_a_ruff().has(card)) {
    return "hint.partner_ruffs";
  }
  return rules.points(card) == 0 ? "hint.lead_low" : for_the_points;
}

// What a player would say that the card does. The search's reason is always the points.
std::string_view reason_for(Card card, const Course& course, CardSet hand) {
  const TrickRules& rules = course.rules();
  const Trick& trick = course.now.trick;
  const CardCount count{rules, course.now, hand};
  if (trick.size == 0) {
    return reason_to_lead(card, rules, count);
  }
  if (rules.beating(trick.best.card).has(card)) {
    return card.suit() != trick.led ? "hint.ruff" : !count.standing().has(card) ? "hint.force" : "hint.take";
  }
  if (are_partners(trick.best.seat, 0) && rules.points(card) > 0) {
    return "hint.feed";
  }
  return rules.points(card) == 0 ? "hint.cheap" : for_the_points;
}

Action easy_bot(const Tree& view, Seat seat, const Actions& offers) {
  return offers.front().verb == "play"_n ? play_by_thumb(view, seat, offers, {}) : offers.front();
}

std::optional<rules::Advice> strong_bot(const rules::Game& view, Seat seat, const Actions& offers,
                                        rules::Effort effort, rules::Generator& generator) {
  if (offers.front().verb != "play"_n) {
    return rules::Advice{offers.front(), {{"text"_n, "hint.usual"}}};
  }
  const Course course = course_of(view.tree(), seat);
  std::optional<DeclaredPayoff> payoff;
  const Stakes stakes{
      [&](const Hands& /*dealt*/) { return std::cref(payoff ? *payoff : payoff.emplace(view, course)); }};
  return play_by_search(view.tree(), course, offers, stakes, effort, generator);
}

std::vector<rules::Slip> review(const Tree& view) {
  return slips_in(view, 0);
}

}  // namespace

Action play_by_thumb(const Tree& view, Seat seat, const Actions& offers, Drawing drawing) {
  const Course course = course_of(view, seat);
  const Thumb thumb{course.rules(), course.now, own_hand(view, course), drawing};
  return offer_of(thumb.choose(legal_among(offers, course)), offers, course);
}

std::optional<rules::Advice> play_by_search(const Tree& view, const Course& course, const Actions& offers,
                                            const Stakes& stakes, rules::Effort effort,
                                            rules::Generator& generator) {
  const CardSet legal = legal_among(offers, course);
  if (!legal.has_several()) {
    return rules::Advice{offer_of(legal.first(), offers, course), {{"text"_n, "hint.only"}}};
  }
  std::optional<Dealer> dealer = dealer_for(view, course);
  if (!dealer || course.now.next != 0) {
    return std::nullopt;
  }
  QuickChance chance{generator};
  const Finding found = best_card(course, std::move(*dealer), stakes, legal, effort, chance);
  const std::string_view reason = reason_for(found.card, course, own_hand(view, course));
  return rules::Advice{offer_of(found.card, offers, course),
                       {{"text"_n, reason}, {"points"_n, std::lround(found.points)}}};
}

std::string lacks_partners(const rules::Definition& game) {
  const bool fits = game.min_seats == places && game.max_seats == places && game.teams == 2;
  return fits ? "" : "with four seats and two teams";
}

void add_trick_bot(rules::Builtins& builtins) {
  builtins.steps["trick.bot"] = {.purpose = "Plays tricks with a partner, for what DEAL_WORTH says.",
                                 .step = rules::BotStep{easy_bot, strong_bot, is_played_out, review},
                                 .lacks = lacks_partners};
  builtins.hooks.push_back(deal_worth_hook);
}

}  // namespace feltwork::cards
