#include "surface/marked_cards.h"

#include "cards/deck.h"

namespace feltwork::surface {
namespace {

int marker_of(cards::Card card) {
  return index(card.suit()) * cards::rank_count + index(card.rank());
}

}  // namespace

std::vector<MarkedCard> standard_pack() {
  std::vector<MarkedCard> pack;
  for (const cards::Suit suit : cards::suits) {
    for (const cards::Card card : cards::CardSet{suit}) {
      pack.push_back({marker_of(card), to_text(card)});
    }
  }
  return pack;
}

std::vector<MarkedCard> marked_cards(const world::Tree& game) {
  std::vector<MarkedCard> marked;
  cards::CardSet from_the_pack;
  int next = first_own_card_marker;
  for (int nth = 0; const std::optional<world::NodeId> deck = game.find_child(world::root, "deck"_n, nth);
       ++nth) {
    for (std::string& face : cards::faces_of(game, game[*deck])) {
      const std::optional<cards::Card> card = cards::card_from(face);
      const bool is_standard = card && !from_the_pack.has(*card);
      from_the_pack |= card ? cards::CardSet{*card} : cards::CardSet{};
      marked.push_back({is_standard ? marker_of(*card) : next++, std::move(face), *deck});
    }
  }
  if (next > first_prop_marker) {
    throw std::length_error{"there are markers for one French pack and 300 other cards"};
  }
  return marked;
}

}  // namespace feltwork::surface
