#include "cards/trick_search.h"

#include "cards/contest.h"

namespace feltwork::cards {
namespace {

using namespace std::chrono_literals;

constexpr auto work_of_a_payoff = 300ns;

// The usual card first. Of two cards of one worth with no card in play between them, only one.
std::vector<Card> worth_trying(const Course& course, CardSet legal, Card usual) {
  const TrickRules& rules = course.rules();
  const Position& now = course.now;
  const CardSet in_play = now.left | when(now.trick.size > 0, now.trick.best.card);
  const auto is_like_the_next = [&](Card card) {
    const CardSet better = rules.above(card) & in_play;
    return !better.empty() && legal.has(better.first()) && rules.points(better.first()) == rules.points(card);
  };
  std::vector<Card> cards{usual};
  CardSet alike;
  for (const Card card : legal) {
    alike |= card;
    if (!is_like_the_next(card)) {
      if (!alike.has(usual)) {
        cards.push_back(alike.first());
      }
      alike = {};
    }
  }
  return cards;
}

}  // namespace

Finding best_card(const Course& course, Dealer dealer, const Stakes& stakes, CardSet legal,
                  rules::Effort effort, QuickChance& chance) {
  const TrickRules& rules = course.rules();
  const Manner manner{rules, stakes.knack, stakes.drawing};
  const Card usual = Eye{manner, course.now, dealer.deal(chance)[0]}.choose(legal);
  const std::vector<Card> cards = worth_trying(course, legal, usual);
  std::vector<Position> positions(cards.size(), course.now);
  for (std::size_t move = 0; move < cards.size(); ++move) {
    positions[move].play(rules, cards[move]);
  }
  const auto trial = [&](const Guess& guess, std::span<Entrant> entrants) {
    const Payoff payoff = stakes.payoff(course.names.plain(guess.hands));
    for (auto& [move, result] : entrants) {
      const Takings taken = play_out(manner, positions[move], guess, chance);
      result = {payoff(taken), static_cast<double>(taken.points)};
    }
    return work_of_a_payoff + work_of_playing_a_card * course.now.left.size() * std::ssize(entrants);
  };
  Guesser guesser{course, std::move(dealer), manner, stakes.by_words};
  const Entrant best = hold_contest(cards.size(), guesser, trial, effort, chance);
  return {cards[best.move], best.result.figure};
}

}  // namespace feltwork::cards
