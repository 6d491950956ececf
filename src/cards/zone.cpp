#include "cards/zone.h"

#include <algorithm>

#include "world/view.h"

namespace feltwork::cards {

using world::NodeId;
using world::Tree;

namespace {

CardSet noted(const world::Node& zone, world::Name note) {
  return CardSet{static_cast<std::uint64_t>(zone.integer(note))};
}

void add_note(Tree& game, NodeId zone, world::Name note, CardSet cards) {
  if (!cards.empty()) {
    game.set(zone, note, (noted(game[zone], note) | cards).bits());
  }
}

}  // namespace

NodeId stock(const Tree& game) {
  return game.child(world::root, {"zone"_n, "stock"_n});
}

NodeId hand(const Tree& game, world::Seat seat) {
  return game.child(world::root, {"zone"_n, "hand"_n}, seat);
}

std::optional<Card> face(const Tree& game, NodeId piece) {
  return card_from(game[piece].text("card"_n));
}

std::optional<Card> face(const Tree& game, NodeId piece, world::Viewer viewer) {
  const world::Attribute* attribute = game[piece].find("card"_n);
  return attribute != nullptr ? card_from(world::seen(*attribute, viewer).text()) : std::nullopt;
}

CardSet faces(const Tree& game, NodeId zone) {
  CardSet cards;
  for (const NodeId piece : game[zone].children) {
    if (const std::optional<Card> card = face(game, piece)) {
      cards |= *card;
    }
  }
  return cards;
}

NodeId piece_for(const Tree& game, NodeId zone, Card card) {
  const std::vector<NodeId>& pieces = game[zone].children;
  const auto face_of = [&](NodeId piece) { return face(game, piece); };
  const auto known = std::ranges::find(pieces, card, face_of);
  return known != pieces.end() ? *known : *std::ranges::find(pieces, std::optional<Card>{}, face_of);
}

world::Audience audience_of(const Tree& game, NodeId zone) {
  return game[zone].has("seat"_n) ? world::only(game[zone].count("seat"_n)) : world::no_one;
}

void move_card(Tree& game, NodeId piece, NodeId zone, world::Audience audience) {
  game.move(piece, zone);
  game.show(piece, "card"_n, audience);
  game.unset(piece, "shown"_n);
}

void move_cards(Tree& game, NodeId from, NodeId to) {
  for (const NodeId piece : std::vector{game[from].children}) {
    move_card(game, piece, to, game[piece].find("card"_n)->audience);
  }
}

void show_cards(Tree& game, NodeId zone, CardSet cards) {
  for (const NodeId piece : std::vector{game[zone].children}) {
    if (const std::optional<Card> card = face(game, piece); card && cards.has(*card)) {
      game.show(piece, "card"_n, world::everyone);
      game.set(piece, "shown"_n, 1);
      note_holds(game, zone, *card);
    }
  }
}

void cover_cards(Tree& game, NodeId zone) {
  for (const NodeId piece : std::vector{game[zone].children}) {
    game.show(piece, "card"_n, audience_of(game, zone));
    game.unset(piece, "shown"_n);
  }
}

CardSet known_to_lack(const world::Node& zone) {
  return noted(zone, "lacks"_n);
}

CardSet known_to_hold(const world::Node& zone) {
  return noted(zone, "holds"_n);
}

void note_lacks(Tree& game, NodeId zone, CardSet cards) {
  add_note(game, zone, "lacks"_n, cards);
}

void note_holds(Tree& game, NodeId zone, CardSet cards) {
  add_note(game, zone, "holds"_n, cards);
}

void forget_notes(Tree& game, NodeId zone) {
  game.unset(zone, "lacks"_n);
  game.unset(zone, "holds"_n);
}

}  // namespace feltwork::cards
