#include "cards/claim.h"

#include <algorithm>
#include <boost/container/static_vector.hpp>

namespace feltwork::cards {
namespace {

using Hands = boost::container::static_vector<CardSet, world::most_seats>;

class OpenHands {
 public:
  OpenHands(const TrickRules& rules, std::span<const CardSet> others)
      : rules_{rules}, others_{others.begin(), others.end()} {}

  bool leader_takes_all(CardSet leader) {
    if (runs_from_the_top(leader)) {
      return true;
    }
    for (const Card lead : leader) {
      if (survives(leader - lead, rules_.after({}, {0, lead}))) {
        return true;
      }
    }
    return false;
  }

 private:
  // Nothing outranks any of the leader's cards, and there are enough trumps to draw everyone's.
  bool runs_from_the_top(CardSet leader) const {
    CardSet outranking;
    for (const Card card : leader) {
      outranking |= rules_.above(card);
    }
    return std::ranges::all_of(others_, [&](CardSet hand) {
      return !hand.meets(outranking) && (hand & rules_.trumps()).size() <= (leader & rules_.trumps()).size();
    });
  }

  bool survives(CardSet leader, const Trick& led) {
    const CardSet winners = rules_.beating(led.best.card);
    const auto can_win = [&](CardSet hand) { return rules_.legal(hand, led).meets(winners); };
    return std::ranges::none_of(others_, can_win) && survives_replies(leader, led, 0);
  }

  // Nobody can beat the lead, so within a suit the best reply is the lowest card.
  bool survives_replies(CardSet leader, const Trick& led, std::size_t next) {
    if (next == others_.size()) {
      return leader_takes_all(leader);
    }
    const CardSet hand = others_[next];
    const CardSet legal = rules_.legal(hand, led);
    const bool survived = std::ranges::all_of(suits, [&](Suit suit) {
      if (!legal.meets(suit)) {
        return true;
      }
      others_[next] = hand - rules_.lowest(legal & suit);
      return survives_replies(leader, led, next + 1);
    });
    others_[next] = hand;
    return survived;
  }

  const TrickRules& rules_;
  Hands others_;
};

// Tries every way for the unseen cards to lie, but only once among cards that are interchangeable.
class Layouts {
 public:
  Layouts(const TrickRules& rules, CardSet leader, std::span<const Holding> others)
      : rules_{rules}, leader_{leader}, others_{others.begin(), others.end()} {
    CardSet unseen;
    for (const Holding& holding : others) {
      unseen |= holding.maybe;
      hands_.push_back(holding.sure);
    }
    while (!unseen.empty()) {
      const Suit suit = unseen.first().suit();
      cards_.push_back(rules.highest(unseen & suit));
      unseen -= cards_.back();
    }
  }

  bool leader_takes_all(std::size_t next = 0, std::size_t first_hand = 0) {
    if (next == cards_.size()) {
      return takes_every_trick(rules_, leader_, {hands_.data(), hands_.size()});
    }
    const Card card = cards_[next];
    const bool like_next = next + 1 < cards_.size() && interchangeable(card, cards_[next + 1]);
    for (std::size_t hand = first_hand; hand < others_.size(); ++hand) {
      if (others_[hand].room == 0 || !others_[hand].maybe.has(card)) {
        continue;
      }
      --others_[hand].room;
      hands_[hand] |= card;
      if (!leader_takes_all(next + 1, like_next ? hand : 0)) {
        return false;
      }
      hands_[hand] -= card;
      ++others_[hand].room;
    }
    return true;
  }

 private:
  // They stand alike against each of the leader's cards, and the same hands may hold them.
  bool interchangeable(Card one, Card other) const {
    return one.suit() == other.suit() && (rules_.above(one) & leader_) == (rules_.above(other) & leader_) &&
           std::ranges::all_of(
               others_, [&](const Holding& hand) { return hand.maybe.has(one) == hand.maybe.has(other); });
  }

  const TrickRules& rules_;
  CardSet leader_;
  std::vector<Holding> others_;
  Hands hands_;
  std::vector<Card> cards_;
};

}  // namespace

bool takes_every_trick(const TrickRules& rules, CardSet leader, std::span<const CardSet> others) {
  return OpenHands{rules, others}.leader_takes_all(leader);
}

bool surely_takes_every_trick(const TrickRules& rules, CardSet leader, std::span<const Holding> others) {
  return Layouts{rules, leader, others}.leader_takes_all();
}

}  // namespace feltwork::cards
