#include <gtest/gtest.h>

#include "tests/cards/plain_rules.h"

namespace feltwork::cards {
namespace {

// Walks every line of play, holding the bitsets to the plain rules at each card. Gives the number of lines.
long walk(const TrickRules& rules, std::array<CardSet, 4> hands, int seat, std::vector<Card> cards,
          Trick trick) {
  const Suit trump = rules.trumps().first().suit();
  if (trick.size == 4) {
    EXPECT_EQ(trick.best.seat, (seat + plain::winner(cards, trump)) % 4);
    return hands[0].empty() ? 1 : walk(rules, hands, trick.best.seat, {}, {});
  }
  const CardSet hand = hands[seat];
  const CardSet legal = rules.legal(hand, trick);
  EXPECT_EQ(legal, plain::legal(hand, cards, trump)) << to_text(hand);
  long lines = 0;
  for (const Card card : hand) {
    EXPECT_EQ(legal.has(card), !hand.meets(rules.denied_by(card, trick)));
    if (legal.has(card)) {
      hands[seat] = hand - card;
      cards.push_back(card);
      lines += walk(rules, hands, (seat + 1) % 4, cards, rules.after(trick, {seat, card}));
      cards.pop_back();
    }
  }
  return lines;
}

TEST(TrickRules, AgreeWithThePlainRulesOnEveryLineOfManyEndings) {
  rules::Generator generator{"endings"};
  long lines = 0;
  for (int round = 0; round < 400; ++round) {
    lines += walk(plain::fast_rules(suits[round % 4]), plain::deal(3, generator), 0, {}, {});
  }
  EXPECT_GT(lines, 20'000);
}

TEST(TrickRules, AgreeWithThePlainRulesThroughWholeDeals) {
  rules::Generator generator{"deals"};
  for (int round = 0; round < 2000; ++round) {
    const TrickRules rules = plain::fast_rules(suits[round % 4]);
    std::array<CardSet, 4> hands = plain::deal(8, generator);
    int points = 0;
    for (int leader = 0; !hands[0].empty();) {
      Trick trick;
      std::vector<Card> cards;
      for (int seat = leader; trick.size < 4; seat = (seat + 1) % 4) {
        ASSERT_EQ(rules.legal(hands[seat], trick), plain::legal(hands[seat], cards, suits[round % 4]));
        cards.push_back(shuffled(rules.legal(hands[seat], trick), generator).front());
        hands[seat] -= cards.back();
        trick = rules.after(trick, {seat, cards.back()});
      }
      leader = trick.best.seat;
      points += trick.points;
    }
    ASSERT_EQ(points, 152);
  }
}

TEST(TrickRules, NameTheDutyThatACardBreaks) {
  const TrickRules rules = plain::fast_rules(Suit::hearts);
  const Trick ruffed = rules.after(rules.after({}, {0, *card_from("AS")}), {1, *card_from("10H")});
  EXPECT_EQ(rules.broken_by(*card_from("JH"), cards_from("7S JH"), ruffed), Duty::follow_suit);
  EXPECT_EQ(rules.broken_by(*card_from("7C"), cards_from("7C 7H"), ruffed), Duty::trump);
  EXPECT_EQ(rules.broken_by(*card_from("7H"), cards_from("7H JH"), ruffed), Duty::overtrump);
}

TEST(TrickRules, AskNoTrumpWhereTheOnlyDutyIsToFollow) {
  const TrickRules rules = plain::fast_rules(Suit::hearts, Duty::follow_suit);
  EXPECT_EQ(rules.legal(cards_from("7C 7H"), rules.after({}, {0, *card_from("AS")})), cards_from("7C 7H"));
  EXPECT_EQ(rules.legal(cards_from("7H JH 7C"), rules.after({}, {0, *card_from("AH")})), cards_from("7H JH"));
}

TEST(Card, ReadsOnlyRealFaces) {
  EXPECT_EQ(card_from("10H"), (Card{Rank::ten, Suit::hearts}));
  for (const char* text : {"", "H", "1H", "-H", "11H", "10", "AX", "AHH"}) {
    EXPECT_EQ(card_from(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace feltwork::cards
