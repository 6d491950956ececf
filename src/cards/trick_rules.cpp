#include "cards/trick_rules.h"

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
  const auto straight = [](const Ranking& from) {
    Ranking to;
    for (int rank = 0; rank < rank_count; ++rank) {
      to.above[rank] = (1U << rank_count) - (2U << rank);
      to.points[rank_count - 1 - std::popcount(from.above[rank])] = from.points[rank];
    }
    return to;
  };
  TrickRules rules = *this;
  rules.plain_ = straight(plain_);
  rules.trump_ranking_ = straight(trump_ranking_);
  return rules;
}

Card TrickRules::straightened(Card card) const {
  return {static_cast<Rank>(rank_count - 1 - above(card).size()), card.suit()};
}

CardSet TrickRules::denied_by(Card card, const Trick& trick) const {
  CardSet denied;
  for (const CardSet owed : debts(trick)) {
    if (owed.has(card)) {
      break;
    }
    denied |= owed;
  }
  return denied;
}

Duty TrickRules::broken_by(Card card, CardSet hand, const Trick& trick) const {
  if (hand.meets(trick.led) && card.suit() != trick.led) {
    return Duty::follow_suit;
  }
  return trumps_.has(card) ? Duty::overtrump : Duty::trump;
}

}  // namespace feltwork::cards
