// Pilotta's trick rules as the rule book words them, on lists: a slow twin of the bitsets.
#pragma once

#include <algorithm>
#include <vector>

#include "cards/deck.h"
#include "cards/trick_rules.h"

namespace feltwork::cards::plain {

inline TrickRules fast_rules(Suit trump, Duty most = Duty::overtrump) {
  return {ranking_from("A:11 10:10 K:4 Q:3 J:2 9 8 7"), ranking_from("J:20 9:14 A:11 10:10 K:4 Q:3 8 7"),
          trump, most};
}

inline int strength(Card card, Suit led, Suit trump) {
  const std::vector<std::string_view> trumps{"7", "8", "Q", "K", "10", "A", "9", "J"};
  const std::vector<std::string_view> others{"7", "8", "9", "J", "Q", "K", "10", "A"};
  if (card.suit() == trump) {
    return 100 + static_cast<int>(std::ranges::find(trumps, to_text(card.rank())) - trumps.begin());
  }
  return card.suit() == led
             ? static_cast<int>(std::ranges::find(others, to_text(card.rank())) - others.begin())
             : -1;
}

// The place in the trick of its best card.
inline int winner(const std::vector<Card>& trick, Suit trump) {
  const auto by_strength = [&](Card card) { return strength(card, trick[0].suit(), trump); };
  return static_cast<int>(std::ranges::max_element(trick, {}, by_strength) - trick.begin());
}

inline CardSet legal(CardSet hand, const std::vector<Card>& trick, Suit trump) {
  if (trick.empty()) {
    return hand;
  }
  const Suit led = trick[0].suit();
  CardSet following;
  CardSet trumps;
  CardSet better_trumps;
  for (const Card card : hand) {
    const bool beats = strength(card, led, trump) > strength(trick[winner(trick, trump)], led, trump);
    following |= card.suit() == led ? card : CardSet{};
    trumps |= card.suit() == trump ? card : CardSet{};
    better_trumps |= card.suit() == trump && beats ? card : CardSet{};
  }
  if (led != trump && !following.empty()) {
    return following;
  }
  if (trumps.empty()) {
    return hand;
  }
  return better_trumps.empty() ? trumps : better_trumps;
}

inline CardSet pack() {
  return CardSet{Rank::seven} | Rank::eight | Rank::nine | Rank::ten | Rank::jack | Rank::queen | Rank::king |
         Rank::ace;
}

inline TrickRules suecas_rules(Suit trump) {
  const Ranking ranking = ranking_from("A:11 7:10 K:4 J:3 Q:2 6 5 4 3 2");
  return {ranking, ranking, trump, Duty::follow_suit};
}

inline CardSet suecas_pack() {
  return (pack() - Rank::eight - Rank::nine - Rank::ten) | Rank::two | Rank::three | Rank::four | Rank::five |
         Rank::six;
}

inline std::array<CardSet, 4> deal(int each, rules::Generator& generator, CardSet from = pack()) {
  const std::vector<Card> order = shuffled(from, generator);
  std::array<CardSet, 4> hands;
  for (int place = 0; place < 4 * each; ++place) {
    hands[place % 4] |= order[place];
  }
  return hands;
}

}  // namespace feltwork::cards::plain
