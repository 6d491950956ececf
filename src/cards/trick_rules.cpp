#include "cards/trick_rules.h"

#include <algorithm>
#include <stdexcept>

#include "world/attributes.h"

namespace feltwork::cards {

Ranking ranking_from(std::string_view text) {
  Ranking ranking;
  std::uint16_t higher = 0;
  for (std::string_view word = world::take_word(text); !word.empty(); word = world::take_word(text)) {
    const std::size_t colon = word.find(':');
    const std::optional<Rank> rank = rank_from(word.substr(0, colon));
    if (!rank) {
      throw std::invalid_argument{"'" + std::string{word} + "' is not a rank with its points"};
    }
    ranking.above[index(*rank)] = higher;
    higher |= 1U << index(*rank);
    if (colon != std::string_view::npos) {
      ranking.points[index(*rank)] = world::read_value(word.substr(colon + 1)).integer();
    }
  }
  for (int rank = 0; rank < rank_count; ++rank) {
    if ((higher >> rank & 1U) == 0) {
      ranking.above[rank] = higher;
    }
  }
  return ranking;
}

TrickRules::TrickRules(const Ranking& plain, const Ranking& trumps, std::optional<Suit> trump, Duty most)
    : trumps_{trump ? CardSet{*trump} : CardSet{}},
      owed_when_void_{when(most >= Duty::trump, trumps_)},
      owed_over_the_best_{when(most == Duty::overtrump, trumps_)} {
  for (const Suit suit : suits) {
    const Ranking& ranking = suit == trump ? trumps : plain;
    const int first = index(suit) * suit_bits;
    for (int rank = 0; rank < rank_count; ++rank) {
      beating_[first + rank] = CardSet{std::uint64_t{ranking.above[rank]} << first} | (trumps_ - suit);
    }
    std::ranges::copy(ranking.points, points_.begin() + first);
  }
}

int TrickRules::points(CardSet cards) const {
  int sum = 0;
  for (const Card card : cards) {
    sum += points(card);
  }
  return sum;
}

Card TrickRules::lowest(CardSet cards) const {
  Card found = cards.first();
  for (const Card card : cards) {
    found = above(card).size() > above(found).size() ? card : found;
  }
  return found;
}

Card TrickRules::highest(CardSet cards) const {
  Card found = cards.first();
  for (const Card card : cards) {
    found = above(card).size() < above(found).size() ? card : found;
  }
  return found;
}

TrickRules TrickRules::straightened() const {
  TrickRules rules = *this;
  for (const Suit suit : suits) {
    CardSet higher{suit};
    for (const Card card : CardSet{suit}) {
      higher -= card;
      rules.beating_[card.bit()] = higher | (trumps_ - suit);
      rules.points_[straightened(card).bit()] = points_[card.bit()];
    }
  }
  return rules;
}

Card TrickRules::straightened(Card card) const {
  const int ace = Card{Rank::ace, card.suit()}.bit();
  const auto ties = std::count(&beating_[card.bit() + 1], &beating_[ace + 1], beating(card));
  return Card{ace - above(card).size() - static_cast<int>(ties)};
}

TrickRules TrickRules::without_points() const {
  TrickRules rules = *this;
  rules.points_ = {};
  return rules;
}

Duty TrickRules::broken_by(Card card, CardSet hand, const Trick& trick) const {
  if (hand.meets(trick.led) && card.suit() != trick.led) {
    return Duty::follow_suit;
  }
  return trumps_.has(card) ? Duty::overtrump : Duty::trump;
}

}  // namespace feltwork::cards
