#include "cards/deck.h"

#include <algorithm>
#include <boost/algorithm/string/join.hpp>

#include "cards/real.h"
#include "cards/team.h"
#include "cards/zone.h"
#include "rules/dhg/machine.h"
#include "rules/sources.h"

namespace feltwork::cards {

using world::Node;
using world::NodeId;
using world::root;
using world::Tree;
using Faces = std::vector<std::string>;

namespace {

constexpr std::size_t largest_deck = 2'000;

// The union of the suits or ranks that a text lists.
CardSet listed(const Node& deck, world::Name list, auto read) {
  const std::string text = deck.written(list);
  CardSet cards;
  for (const std::string_view word : world::words_of(text)) {
    const auto part = read(word);
    if (!part) {
      throw std::invalid_argument{rules::in_quotes(word) + " is not among the " + std::string{list.text()} +
                                  (list == "ranks"_n ? " 2 to 10, J, Q, K and A" : " S, H, D and C")};
    }
    cards |= *part;
  }
  return cards;
}

CardSet french_faces(const Node& deck) {
  return listed(deck, "ranks"_n, rank_from) & listed(deck, "suits"_n, suit_from);
}

const Node& deck_named(const Tree& game, world::Name name) {
  for (const NodeId id : game[root].children) {
    if (game[id].kind == "deck"_n && game[id].name == name) {
      return game[id];
    }
  }
  throw std::invalid_argument{"the game has no such deck"};
}

NodeId home_of(const Tree& game, const Node& deck) {
  const std::string_view name = deck.has("zone"_n) ? deck.text("zone"_n) : "stock";
  for (const NodeId id : game[root].children) {
    if (game[id].kind == "zone"_n && game[id].name.text() == name) {
      return id;
    }
  }
  throw std::invalid_argument{"the deck starts in a zone called " + rules::in_quotes(name) +
                              ", and there is none"};
}

world::NodeIds of_kind(const Tree& game, world::Name kind) {
  world::NodeIds ids;
  for (NodeId id = 0; id < game.id_limit(); ++id) {
    if (const Node* node = game.find(id); node != nullptr && node->kind == kind) {
      ids.push_back(id);
    }
  }
  return ids;
}

// The deck's faces, in order, less those that are known to be on the cards that `counts` picks.
Faces faces_left(const Tree& game, world::Name deck, const auto& counts) {
  Faces all = faces_of(game, deck_named(game, deck));
  Faces placed;
  for (const NodeId id : of_kind(game, "card"_n)) {
    if (game[id].name == deck && counts(game[id])) {
      placed.emplace_back(game[id].text("card"_n));
    }
  }
  std::ranges::sort(all);
  std::ranges::sort(placed);
  Faces left;
  std::ranges::set_difference(all, placed, std::back_inserter(left));
  return left;
}

// In order. Where the cards are real ones, these are the faces that are nowhere else.
Faces faces_in(const Tree& game, NodeId zone) {
  Faces faces;
  const std::vector<NodeId>& pieces = game[zone].children;
  for (const NodeId piece : pieces) {
    if (game[piece].name != game[pieces[0]].name) {
      throw std::invalid_argument{"cards of different decks cannot be shuffled together"};
    }
    faces.emplace_back(face_of(game, piece).value.text());
  }
  std::ranges::sort(faces);
  if (!faces.empty() && faces[0].empty()) {
    return faces_left(game, game[pieces[0]].name, [&](const Node& card) { return card.parent != zone; });
  }
  return faces;
}

// With no faces, the cards' faces become unknown.
void lay_faces(const rules::Stage& stage, NodeId zone, const Faces& faces) {
  Tree& game = stage.tree;
  const world::Audience audience = audience_of(game, zone);
  for (std::size_t place = 0; place < game[zone].children.size(); ++place) {
    const NodeId piece = game[zone].children[place];
    game.set(piece, "card"_n, faces.empty() ? world::Value{} : faces.at(place), audience);
    game.unset(piece, "by"_n);
    game.unset(piece, "shown"_n);
    game.unset(piece, "scanned"_n);
  }
  stage.tell("shuffled"_n);
}

}  // namespace

CardSet deck(const Tree& game) {
  return french_faces(game[game.child(root, "deck"_n)]);
}

std::vector<Card> shuffled(CardSet cards, rules::Generator& generator) {
  std::vector<Card> order;
  for (const Card card : cards) {
    order.push_back(card);
  }
  generator.shuffle(order);
  return order;
}

Faces faces_of(const Tree& game, const Node& deck) {
  Faces faces;
  const auto add = [&](std::string_view face, std::int64_t count) {
    if (count < 0 || faces.size() + count > largest_deck) {
      throw std::invalid_argument{"a deck can have from 1 to 2,000 cards"};
    }
    faces.insert(faces.end(), count, std::string{face});
  };
  const int packs = deck.count("packs"_n, 1);
  CardSet french = french_faces(deck);
  for (const NodeId id : deck.children) {
    const std::optional<Card> card = card_from(game[id].name.text());
    french -= card ? CardSet{*card} : CardSet{};
  }
  for (const Card card : french) {
    add(to_text(card), packs);
  }
  for (const NodeId id : deck.children) {
    add(game[id].name.text(), game[id].integer("count"_n, 1) * packs);
  }
  return faces;
}

Faces faces_unseen(const Tree& game, NodeId card, world::Audience by) {
  Faces faces = faces_left(game, game[card].name,
                           [&](const Node& other) { return (other.find("card"_n)->audience & by) == by; });
  faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
  return faces;
}

const Node& deck_of(const Tree& game, const Node& card) {
  return deck_named(game, card.name);
}

std::optional<NodeId> declared_face(const Tree& game, const Node& card, std::string_view face) {
  if (card.kind != "card"_n) {
    return std::nullopt;
  }
  const std::vector<NodeId>& declared = deck_of(game, card).children;
  const auto found = std::ranges::find(declared, face, [&](NodeId id) { return game[id].name.text(); });
  return found != declared.end() ? std::optional{*found} : std::nullopt;
}

void check_deck(Tree& game, NodeId deck) {
  constexpr int most_decks = 32;
  if (game.find_child(root, "deck"_n, most_decks)) {
    throw std::length_error{"a game can have " + std::to_string(most_decks) + " decks"};
  }
  std::set<std::string_view> names;
  for (const NodeId id : game[deck].children) {
    const std::string_view name = game[id].name.text();
    if (!rules::is_plain_name(name) || !names.insert(name).second) {
      throw std::invalid_argument{"each face needs a name of its own, of one word, and " +
                                  rules::in_quotes(name) + " is not that"};
    }
  }
  if (faces_of(game, game[deck]).empty() || game[deck].has("ranks"_n) != game[deck].has("suits"_n)) {
    throw std::invalid_argument{"a deck needs both ranks and suits, or a <face> for each kind of card"};
  }
}

void unpack(Tree& game) {
  if (!of_kind(game, "card"_n).empty()) {
    return;
  }
  for (const NodeId id : of_kind(game, "deck"_n)) {
    const world::Name name = game[id].name;
    const NodeId home = home_of(game, game[id]);
    for (std::string& face : faces_of(game, game[id])) {
      game.add(home, "card"_n, name, {{"card"_n, std::move(face), world::no_one}});
    }
    if (game.id_limit() > rules::dhg::most_objects) {
      throw std::length_error{"a game can hold 20,000 objects"};
    }
  }
}

void collect(Tree& game) {
  const world::NodeIds cards = of_kind(game, "card"_n);
  for (const NodeId id : of_kind(game, "deck"_n)) {
    const NodeId home = home_of(game, game[id]);
    for (const NodeId card : cards) {
      if (game[card].name == game[id].name) {
        move_card(game, card, home, world::no_one);
        game.unset(card, "by"_n);
      }
    }
  }
  for (const NodeId zone : of_kind(game, "zone"_n)) {
    forget_notes(game, zone);
  }
}

void shuffle(const rules::Stage& stage, NodeId zone, rules::Generator& generator) {
  Faces faces = real_seats(stage.tree) == 0 ? faces_in(stage.tree, zone) : Faces{};
  generator.shuffle(faces);
  lay_faces(stage, zone, faces);
}

rules::Action draw_shuffle(const Tree& game, rules::Generator& generator) {
  if (real_seats(game) != 0) {
    return {"shuffle"_n};
  }
  Faces faces = faces_in(game, stock(game));
  generator.shuffle(faces);
  return {"shuffle"_n, {{"faces"_n, boost::join(faces, " ")}}};
}

void take_shuffle(const rules::Stage& stage, const rules::Action& answer) {
  const std::vector<std::string_view> words = world::words_of(answer.fields.text("faces"_n));
  const Faces faces{words.begin(), words.end()};
  Faces sorted = faces;
  std::ranges::sort(sorted);
  if (answer.fields.has("faces"_n) && sorted != faces_in(stage.tree, stock(stage.tree))) {
    throw rules::Refusal{"illegal_action", "A shuffle must name each card of the stock once."};
  }
  lay_faces(stage, stock(stage.tree), faces);
}

void give_cards(const rules::Stage& stage, NodeId from, world::Seat seat, std::int64_t count,
                world::Name event) {
  Tree& game = stage.tree;
  const NodeId to = hand(game, seat);
  std::string pieces;
  for (count = std::min(count, std::ssize(game[from].children)); count > 0; --count) {
    const NodeId piece = game[from].children.back();
    move_card(game, piece, to, audience_of(game, to));
    if (stage.events != nullptr) {
      pieces += (pieces.empty() ? "" : " ") + std::to_string(piece);
    }
  }
  if (!pieces.empty()) {
    stage.tell(event, {{"seat"_n, seat}, {"pieces"_n, pieces}});
  }
}

void deal(const rules::Stage& stage, std::int64_t packet) {
  const Tree& game = stage.tree;
  const int seats = rules::seat_count(game);
  for (int place = 0; place < seats; ++place) {
    if (const world::Seat seat = rules::seat_after(game, turn(game), place);
        game[player(game, seat)].integer("out"_n) == 0) {
      give_cards(stage, stock(game), seat, packet, "dealt"_n);
    }
  }
}

void deal_unseen_faces(Tree& game, rules::Generator& generator) {
  const world::NodeIds cards = of_kind(game, "card"_n);
  for (const NodeId deck : cards.empty() ? cards : of_kind(game, "deck"_n)) {
    Faces unseen = faces_left(game, game[deck].name, [](const Node&) { return true; });
    generator.shuffle(unseen);
    std::size_t used = 0;
    for (const NodeId card : cards) {
      if (const world::Attribute& face = face_of(game, card);
          game[card].name == game[deck].name && !face.value.known()) {
        game.set(card, "card"_n, unseen.at(used++), face.audience);
      }
    }
  }
}

}  // namespace feltwork::cards
