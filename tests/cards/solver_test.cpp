#include "cards/solver.h"

#include <gtest/gtest.h>

#include "tests/cards/plain_rules.h"

namespace feltwork::cards {
namespace {

constexpr Suit trump = Suit::hearts;
constexpr int for_the_last = 10;

int minimax(const TrickRules& rules, Hands hands, std::vector<Card> trick, int leader) {
  if (trick.size() == 4) {
    const int winner = (leader + plain::winner(trick, trump)) % 4;
    const int points = rules.points(CardSet{trick[0]} | trick[1] | trick[2] | trick[3]) +
                       (hands[0].empty() ? for_the_last : 0);
    return (winner % 2 == 0 ? points : 0) + (hands[0].empty() ? 0 : minimax(rules, hands, {}, winner));
  }
  const std::size_t seat = (leader + trick.size()) % 4;
  const CardSet hand = hands[seat];
  std::vector<int> values;
  for (const Card card : plain::legal(hand, trick, trump)) {
    hands[seat] = hand - card;
    trick.push_back(card);
    values.push_back(minimax(rules, hands, trick, leader));
    trick.pop_back();
  }
  return seat % 2 == 0 ? std::ranges::max(values) : std::ranges::min(values);
}

Ending after(const TrickRules& rules, Ending ending, Card card) {
  ending.hands[ending.next] -= card;
  ending.trick = rules.after(ending.trick, {ending.next, card});
  ending.next = (ending.next + 1) % 4;
  return ending;
}

TEST(Solver, AgreesWithPlainMinimaxFromAnyPlaceInATrick) {
  rules::Generator generator{"endings"};
  const TrickRules rules = plain::fast_rules(trump);
  Solver& solver = Solver::of_this_thread();
  for (int round = 0; round < 2000; ++round) {
    const int leader = static_cast<int>(generator.below(4));
    Ending ending{plain::deal(round % 40 == 0 ? 4 : 1 + round % 3, generator), {}, leader};
    std::vector<Card> trick;
    for (unsigned played = generator.below(4); played > 0; --played) {
      trick.push_back(shuffled(rules.legal(ending.hands[ending.next], ending.trick), generator).front());
      ending = after(rules, ending, trick.back());
    }
    ASSERT_EQ(solver.solve(rules, ending, for_the_last), minimax(rules, ending.hands, trick, leader))
        << round;
  }
}

TEST(Solver, GivesAWholeDealTheValueOfItsBestLeadAndTheRestToTheOtherSide) {
  rules::Generator generator{"deals"};
  Solver& solver = Solver::of_this_thread();
  for (const Duty duty : {Duty::overtrump, Duty::follow_suit}) {
    const TrickRules rules = plain::fast_rules(trump, duty);
    const Ending deal{plain::deal(8, generator)};
    const int points = solver.solve(rules, deal, for_the_last);
    int best = 0;
    for (const Card lead : deal.hands[0]) {
      best = std::max(best, solver.solve(rules, after(rules, deal, lead), for_the_last));
    }
    EXPECT_EQ(best, points);
    const Ending turned{{deal.hands[3], deal.hands[0], deal.hands[1], deal.hands[2]}, {}, 1};
    EXPECT_EQ(solver.solve(rules, turned, for_the_last), 162 - points);
  }
}

// With no memory to speak of, it cannot take one ending for another.
TEST(Solver, LosesNothingByRememberingEndingsOfSpotCards) {
  rules::Generator generator{"spots"};
  Solver forgetful{1};
  for (int deal = 0; deal < 200; ++deal) {
    const TrickRules rules = plain::suecas_rules(trump);
    const Ending ending{plain::deal(5, generator, plain::suecas_pack() - Suit::clubs)};
    ASSERT_EQ(Solver::of_this_thread().solve(rules, ending, 0), forgetful.solve(rules, ending, 0)) << deal;
  }
}

TEST(Solver, GivesLaterEndingsOfADealTheSameValuesWhateverSeemsLikely) {
  rules::Generator generator{"later"};
  const TrickRules rules = plain::fast_rules(trump);
  Solver& solver = Solver::of_this_thread();
  for (int deal = 0; deal < 30; ++deal) {
    const Hands hands = plain::deal(5, generator);
    std::vector<std::pair<Ending, int>> endings;
    for (Position now{.left = hands[0] | hands[1] | hands[2] | hands[3]}; !now.left.empty();) {
      endings.emplace_back(ending_of(now, hands), solver.solve(rules, ending_of(now, hands), for_the_last));
      now.play(rules, shuffled(rules.legal(hands[now.next] & now.left, now.trick), generator).front());
    }
    solver.solve(rules, endings.front().first, for_the_last);
    for (const auto& [ending, points] : endings) {
      const int likely = points + 10 * (static_cast<int>(generator.below(3)) - 1);
      ASSERT_EQ(solver.solve_on(rules, ending, for_the_last, likely), points) << deal;
    }
  }
}

}  // namespace
}  // namespace feltwork::cards
