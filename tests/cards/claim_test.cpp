#include "cards/claim.h"

#include <gtest/gtest.h>

#include "cards/solver.h"
#include "tests/cards/plain_rules.h"

namespace feltwork::cards {
namespace {

// Plain minimax: seat 0 needs one line that works, against every choice of the others.
bool minimax(Hands hands, std::vector<Card> trick, Suit trump) {
  if (trick.size() == 4) {
    return plain::winner(trick, trump) == 0 && (hands[0].empty() || minimax(hands, {}, trump));
  }
  const std::size_t seat = trick.size();
  const CardSet hand = hands[seat];
  for (const Card card : plain::legal(hand, trick, trump)) {
    hands[seat] = hand - card;
    trick.push_back(card);
    if (minimax(hands, trick, trump) == (seat == 0)) {
      return seat == 0;
    }
    trick.pop_back();
  }
  return seat != 0;
}

// Random endings are seldom the leader's, so this gives the leader each of two hands' better cards.
Hands strong_lead(int each, const TrickRules& rules, rules::Generator& generator) {
  Hands hands = plain::deal(each, generator);
  for (int swap = 0; swap < 2 * each; ++swap) {
    CardSet& other = hands[1 + generator.below(3)];
    const Card given = rules.lowest(hands[0]);
    const Card taken =
        other.meets(rules.trumps()) ? rules.highest(other & rules.trumps()) : rules.highest(other);
    hands[0] = (hands[0] - given) | taken;
    other = (other - taken) | given;
  }
  return hands;
}

bool in_every_layout(const TrickRules& rules, CardSet leader, std::array<Holding, 3> others, CardSet unseen) {
  if (unseen.empty()) {
    return Solver::of_this_thread().takes_every_trick(
        rules, {leader, others[0].sure, others[1].sure, others[2].sure});
  }
  for (std::size_t hand = 0; hand < others.size(); ++hand) {
    std::array<Holding, 3> next = others;
    next[hand].sure |= unseen.first();
    if (next[hand].room-- > 0 && next[hand].maybe.has(unseen.first()) &&
        !in_every_layout(rules, leader, next, unseen - unseen.first())) {
      return false;
    }
  }
  return true;
}

TEST(Claim, TheSolverAgreesWithPlainMinimax) {
  rules::Generator generator{"claims"};
  const TrickRules rules = plain::fast_rules(Suit::clubs);
  int sound = 0;
  constexpr int endings = 3000;
  for (int round = 0; round < endings; ++round) {
    const Hands hands = strong_lead(2 + round % 3, rules, generator);
    const bool expected = minimax(hands, {}, Suit::clubs);
    ASSERT_EQ(Solver::of_this_thread().takes_every_trick(rules, hands), expected) << round;
    sound += expected ? 1 : 0;
  }
  EXPECT_GT(sound, endings / 10);
  EXPECT_LT(sound, endings * 9 / 10);
}

TEST(Claim, IsSureExactlyWhenItHoldsInEveryLayout) {
  rules::Generator generator{"layouts"};
  const TrickRules rules = plain::fast_rules(Suit::clubs);
  int sure = 0;
  constexpr int endings = 1000;
  for (int round = 0; round < endings; ++round) {
    const Hands hands = strong_lead(3, rules, generator);
    const CardSet unseen = hands[1] | hands[2] | hands[3];
    std::array<Holding, 3> others;
    for (int hand = 0; hand < 3; ++hand) {
      const Suit suit = suits[generator.below(4)];
      others[hand] = {.maybe = hands[hand + 1].meets(suit) ? unseen : unseen - suit, .room = 3};
    }
    const bool expected = in_every_layout(rules, hands[0], others, unseen);
    ASSERT_EQ(surely_takes_every_trick(rules, hands[0], others), expected) << round;
    sure += expected ? 1 : 0;
  }
  EXPECT_GT(sure, endings / 10);
  EXPECT_LT(sure, endings * 9 / 10);
}

TEST(Claim, IsNotSureWhenTheUnseenCardsDoNotFillTheHands) {
  const TrickRules rules = plain::fast_rules(Suit::hearts);
  const auto is_sure_with = [&](std::string_view unseen) {
    const Holding other{0, {}, cards_from(unseen), 1};
    return surely_takes_every_trick(rules, cards_from("JH"), {other, other, other});
  };
  EXPECT_TRUE(is_sure_with("7S 8S 9S"));
  EXPECT_FALSE(is_sure_with("7S 8S"));
  EXPECT_FALSE(is_sure_with("7S 8S 9S 10S"));
}

TEST(Claim, CountsOnAKingThatMustFall) {
  const TrickRules rules = plain::fast_rules(Suit::clubs);
  const auto claims = [&](const char* unseen) {
    const Holding any{.maybe = cards_from(unseen), .room = 2};
    return surely_takes_every_trick(rules, cards_from("AS QS"), std::array{any, any, any});
  };
  EXPECT_TRUE(claims("KS 7H 8H 9H 7D 8D"));
  EXPECT_FALSE(claims("KS 7S 8H 9H 7D 8D"));
}

}  // namespace
}  // namespace feltwork::cards
