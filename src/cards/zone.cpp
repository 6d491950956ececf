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
  const std::optional<NodeId> zone = game.find_child(world::root, {"zone"_n, "stock"_n});
  if (!zone) {
    throw std::invalid_argument{R"(this needs a <zone name="stock" facing="down"/>)"};
  }
  return *zone;
}

NodeId hand(const Tree& game, world::Seat seat) {
  for (const NodeId id : game[world::root].children) {
    if (const world::Node& zone = game[id];
        zone.name == "hand"_n && zone.kind == "zone"_n && zone.count("seat"_n, -1) == seat) {
      return id;
    }
  }
  throw std::invalid_argument{R"(this needs a <zone name="hand" each="seat"/>)"};
}

const world::Attribute& face_of(const Tree& game, NodeId piece) {
  const world::Attribute* attribute = game[piece].find("card"_n);
  if (attribute == nullptr) {
    throw std::invalid_argument{"a " + std::string{game[piece].kind.text()} + " is not a card"};
  }
  return *attribute;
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
  const auto card_at = [&](NodeId piece) { return face(game, piece); };
  const auto known = std::ranges::find(pieces, card, card_at);
  return pieces.at(
      (known != pieces.end() ? known : std::ranges::find(pieces, std::optional<Card>{}, card_at)) -
      pieces.begin());
}

world::Audience audience_of(const Tree& game, NodeId place) {
  const world::Node& holder = game[game[place].kind == "square"_n ? game[place].parent : place];
  const std::string_view facing = holder.text("facing"_n);
  return facing == "up" ? world::everyone : facing == "down" ? world::no_one : rules::owner_of(holder);
}

world::Name face_name(const world::Node& thing) {
  return thing.kind == "card"_n ? "card"_n : thing.kind == "die"_n ? "pips"_n : world::Name{};
}

void cover(Tree& game, NodeId thing) {
  const NodeId place = game[thing].parent;
  if (const world::Name face = face_name(game[thing]); !face.empty()) {
    const world::Node& holder = game[game[place].kind == "square"_n ? game[place].parent : place];
    const bool lies_in_the_open = face == "pips"_n && !holder.has("facing"_n) && !holder.has("seat"_n);
    game.show(thing, face, lies_in_the_open ? world::everyone : audience_of(game, place));
    game.unset(thing, "shown"_n);
  }
}

void move_card(Tree& game, NodeId piece, NodeId zone, world::Audience audience) {
  game.move(piece, zone);
  game.show(piece, "card"_n, audience);
  game.unset(piece, "shown"_n);
  game.unset(piece, "scanned"_n);
}

void play_card(const rules::Stage& stage, NodeId piece, NodeId zone, world::Viewer by) {
  move_card(stage.tree, piece, zone, world::everyone);
  if (by) {
    stage.tree.set(piece, "by"_n, *by);
  }
  if (stage.events != nullptr) {
    stage.tell("played"_n, {{"piece"_n, piece}, {"card"_n, face_of(stage.tree, piece).value}});
    if (by) {
      stage.events->back().details.set({"seat"_n, *by});
    }
  }
}

void move_cards(Tree& game, NodeId from, NodeId to) {
  for (const NodeId piece : std::vector{game[from].children}) {
    move_card(game, piece, to, face_of(game, piece).audience);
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

void cover_cards(Tree& game, NodeId holder) {
  for (const NodeId thing : std::vector{game[holder].children}) {
    cover(game, thing);
    cover_cards(game, thing);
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
  for (const world::Name note :
       {"lacks"_n, "holds"_n, "scanning"_n, "failed_S"_n, "failed_H"_n, "failed_C"_n, "failed_D"_n}) {
    game.unset(zone, note);
  }
}

}  // namespace feltwork::cards
