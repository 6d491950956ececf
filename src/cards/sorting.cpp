#include "cards/sorting.h"

#include <algorithm>
#include <boost/container/static_vector.hpp>

#include "cards/deck.h"
#include "cards/tricks.h"
#include "cards/zone.h"

namespace feltwork::cards {

using world::NodeId;
using world::Tree;

namespace {

using Suits = boost::container::static_vector<Suit, suits.size()>;

bool is_red(Suit suit) {
  return index(suit) % 2 == 1;
}

Suits alternating_suits(CardSet held, std::optional<Suit> trumps) {
  std::array<Suits, 2> by_colour;
  const int first = trumps ? index(*trumps) : 0;
  for (std::size_t step = 0; step < suits.size(); ++step) {
    if (const Suit suit = suits[(first + step) % suits.size()]; held.meets(suit)) {
      by_colour[is_red(suit) == is_red(suits[first]) ? 0 : 1].push_back(suit);
    }
  }
  if (by_colour[0].size() < by_colour[1].size()) {
    std::swap(by_colour[0], by_colour[1]);
  }
  Suits order;
  for (std::size_t place = 0; place < by_colour[0].size(); ++place) {
    order.push_back(by_colour[0][place]);
    if (place < by_colour[1].size()) {
      order.push_back(by_colour[1][place]);
    }
  }
  return order;
}

}  // namespace

std::vector<NodeId> sort_hand(const Tree& view, NodeId zone) {
  CardSet held;
  std::array<NodeId, suits.size() * suit_bits> piece_with;
  for (const NodeId piece : view[zone].children) {
    if (const std::optional<Card> card = face(view, piece)) {
      held |= *card;
      piece_with[card->bit()] = piece;
    }
  }
  if (held.empty()) {
    return {};
  }
  const TrickRules rules = trick_rules(view);
  std::vector<NodeId> pieces;
  pieces.reserve(held.size());
  for (const Suit suit : alternating_suits(held, trump(view))) {
    for (CardSet left = held & suit; !left.empty();) {
      const Card best = rules.highest(left);
      pieces.push_back(piece_with[best.bit()]);
      left -= best;
    }
  }
  return pieces;
}

std::vector<NodeId> sort_cards(const Tree& view, NodeId zone) {
  std::vector<std::pair<NodeId, NodeId>> ranked;
  for (const NodeId piece : view[zone].children) {
    if (const std::optional<Card> card = face(view, piece)) {
      ranked.emplace_back(card->bit() - suit_bits * static_cast<int>(suits.size()), piece);
    } else if (const std::optional<NodeId> declared =
                   declared_face(view, view[piece], view[piece].text("card"_n))) {
      ranked.emplace_back(*declared, piece);
    }
  }
  std::ranges::sort(ranked);
  std::vector<NodeId> pieces(ranked.size());
  std::ranges::transform(ranked, pieces.begin(), &std::pair<NodeId, NodeId>::second);
  return pieces;
}

}  // namespace feltwork::cards
