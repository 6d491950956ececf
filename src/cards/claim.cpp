#include "cards/claim.h"

#include <algorithm>

#include "cards/solver.h"

namespace feltwork::cards {
namespace {

// Most claims are settled at a glance, either way. Nothing if this one is not.
std::optional<bool> at_a_glance(const TrickRules& rules, const Hands& hands) {
  CardSet outranking;
  bool has_a_winner = false;
  for (const Card card : hands[0]) {
    outranking |= rules.above(card);
    const Trick led = rules.after({}, {0, card});
    has_a_winner = has_a_winner || std::none_of(hands.begin() + 1, hands.end(), [&](CardSet hand) {
                     return rules.legal(hand, led).meets(rules.beating(card));
                   });
  }
  const bool runs_from_the_top = std::all_of(hands.begin() + 1, hands.end(), [&](CardSet hand) {
    return !hand.meets(outranking) && (hand & rules.trumps()).size() <= (hands[0] & rules.trumps()).size();
  });
  return runs_from_the_top || !has_a_winner ? std::optional{runs_from_the_top} : std::nullopt;
}

// Tries every way for the unseen cards to lie, but only once among cards that are interchangeable.
class Layouts {
 public:
  Layouts(const TrickRules& rules, CardSet leader, const Others& others)
      : rules_{rules}, others_{others}, hands_{leader, others[0].sure, others[1].sure, others[2].sure} {
    CardSet unseen;
    for (const Holding& holding : others) {
      unseen |= holding.maybe;
    }
    while (!unseen.empty()) {
      const Suit suit = unseen.first().suit();
      cards_.push_back(rules.highest(unseen & suit));
      unseen -= cards_.back();
    }
  }

  bool leader_takes_all(std::size_t next = 0, std::size_t first_hand = 0) {
    if (next == cards_.size()) {
      const std::optional<bool> plain = at_a_glance(rules_, hands_);
      return plain ? *plain : Solver::of_this_thread().takes_every_trick(rules_, hands_);
    }
    const Card card = cards_[next];
    const bool like_next = next + 1 < cards_.size() && interchangeable(card, cards_[next + 1]);
    for (std::size_t hand = first_hand; hand < others_.size(); ++hand) {
      if (others_[hand].room == 0 || !others_[hand].maybe.has(card)) {
        continue;
      }
      --others_[hand].room;
      hands_[hand + 1] |= card;
      if (!leader_takes_all(next + 1, like_next ? hand : 0)) {
        return false;
      }
      hands_[hand + 1] -= card;
      ++others_[hand].room;
    }
    return true;
  }

 private:
  // They stand alike against each of the leader's cards, and the same hands may hold them.
  bool interchangeable(Card one, Card other) const {
    return one.suit() == other.suit() &&
           (rules_.above(one) & hands_[0]) == (rules_.above(other) & hands_[0]) &&
           std::ranges::all_of(
               others_, [&](const Holding& hand) { return hand.maybe.has(one) == hand.maybe.has(other); });
  }

  const TrickRules& rules_;
  Others others_;
  Hands hands_;
  std::vector<Card> cards_;
};

}  // namespace

bool surely_takes_every_trick(const TrickRules& rules, CardSet leader, const Others& others) {
  const auto& [one, two, three] = others;
  const CardSet unseen = one.maybe | two.maybe | three.maybe;
  const bool fill_the_hands =
      unseen.size() == one.room + two.room + three.room &&
      (leader | one.sure | two.sure | three.sure | unseen).size() == places * leader.size();
  return fill_the_hands && Layouts{rules, leader, others}.leader_takes_all();
}

}  // namespace feltwork::cards
