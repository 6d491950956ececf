#include "cards/deck.h"

#include "cards/team.h"
#include "cards/zone.h"

namespace feltwork::cards {

using world::NodeId;
using world::root;
using world::Tree;

namespace {

// The union of the suits or ranks that a text lists.
CardSet listed(std::string_view text, auto read) {
  CardSet cards;
  for (std::string_view word = world::take_word(text); !word.empty(); word = world::take_word(text)) {
    const auto part = read(word);
    if (!part) {
      throw std::invalid_argument{"the deck lists '" + std::string{word} + "', which is no rank or suit"};
    }
    cards |= *part;
  }
  return cards;
}

CardSet stock_faces(const Tree& game) {
  CardSet cards = deck(game);
  for (const NodeId zone : game[root].children) {
    if (zone != stock(game)) {
      cards -= faces(game, zone);
    }
  }
  return cards;
}

void deal_packet(const rules::Stage& stage, world::Seat seat, std::int64_t size) {
  Tree& game = stage.tree;
  const NodeId from = stock(game);
  const NodeId to = hand(game, seat);
  std::string pieces;
  for (; size > 0 && !game[from].children.empty(); --size) {
    const NodeId piece = game[from].children.back();
    move_card(game, piece, to, audience_of(game, to));
    pieces += (pieces.empty() ? "" : " ") + std::to_string(piece);
  }
  stage.tell("dealt"_n, {{"seat"_n, seat}, {"pieces"_n, pieces}});
}

}  // namespace

CardSet deck(const Tree& game) {
  const world::Node& declared = game[game.child(root, "deck"_n)];
  return listed(declared.text("ranks"_n), rank_from) & listed(declared.text("suits"_n), suit_from);
}

std::vector<Card> shuffled(CardSet cards, rules::Generator& generator) {
  std::vector<Card> order;
  for (const Card card : cards) {
    order.push_back(card);
  }
  generator.shuffle(order);
  return order;
}

void unpack(Tree& game) {
  for (const Card card : deck(game)) {
    game.add(stock(game), "card"_n, {}, {{"card"_n, to_text(card), world::no_one}});
  }
}

void collect(Tree& game) {
  const NodeId pile = stock(game);
  for (NodeId id = 0; id < game.id_limit(); ++id) {
    const world::Node* node = game.find(id);
    if (node != nullptr && node->kind == "card"_n) {
      move_card(game, id, pile, world::no_one);
      game.unset(id, "by"_n);
    } else if (node != nullptr && node->kind == "zone"_n) {
      forget_notes(game, id);
    }
  }
}

rules::Action draw_shuffle(const Tree& game, rules::Generator& generator) {
  std::string text;
  for (const Card card : shuffled(stock_faces(game), generator)) {
    text += (text.empty() ? "" : " ") + to_text(card);
  }
  return {"shuffle"_n, {{"faces"_n, text}}};
}

void shuffle(const rules::Stage& stage, const rules::Action& answer) {
  Tree& game = stage.tree;
  const bool real = !answer.fields.has("faces"_n);
  std::string_view order = answer.fields.text("faces"_n);
  CardSet left = stock_faces(game);
  for (const NodeId piece : std::vector{game[stock(game)].children}) {
    const std::optional<Card> card = card_from(world::take_word(order));
    if (!real && !(card && left.has(*card))) {
      throw rules::Refusal{"illegal_action", "A shuffle must name each card of the stock once."};
    }
    game.set(piece, "card"_n, real ? world::Value{} : to_text(*card), world::no_one);
    left -= real ? CardSet{} : *card;
  }
  stage.tell("shuffled"_n);
}

void deal(const rules::Stage& stage, std::string_view packets) {
  for (std::string_view size = world::take_word(packets); !size.empty(); size = world::take_word(packets)) {
    world::Seat seat = turn(stage.tree);
    do {
      deal_packet(stage, seat, world::read_value(size).integer());
      seat = next_seat(stage.tree, seat);
    } while (seat != turn(stage.tree));
  }
}

}  // namespace feltwork::cards
