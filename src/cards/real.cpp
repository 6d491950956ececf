#include "cards/real.h"

#include <algorithm>

#include "cards/holdings.h"
#include "cards/team.h"
#include "cards/tricks.h"
#include "cards/zone.h"

namespace feltwork::cards {

using rules::Action;
using rules::Actions;
using rules::Scene;
using rules::Stage;
using world::NodeId;
using world::Seat;
using world::Tree;

namespace {

world::Seats next_to_receive(const Scene& scene) {
  const Tree& game = scene.tree;
  const world::Seats real = real_seats(game);
  for (Seat seat = 0; real != 0 && seat < rules::seat_count(game); ++seat) {
    if (!world::includes(real, seat) && !game[hand(game, seat)].has("received"_n)) {
      return world::only(seat);
    }
  }
  return 0;
}

// The count is public, so that whoever holds the cards can be told it, and nothing more.
Actions receipts(const Scene& scene, Seat seat) {
  const world::Node& zone = scene.tree[hand(scene.tree, seat)];
  Actions offers{{"done"_n}};
  if (zone.count("scanned"_n) < std::ssize(zone.children)) {
    offers.clear();
    for (const Card card : holdings(scene.tree, seat).unplaced) {
      offers.push_back(
          {"receive"_n, {{"card"_n, to_text(card)}, {"piece"_n, zone.children.at(zone.count("scanned"_n))}}});
    }
  }
  offers.push_back({"misdeal"_n});
  return offers;
}

void receive(const Stage& stage, Seat seat, const Action& action) {
  const NodeId zone = hand(stage.tree, seat);
  if (action.verb == "receive"_n) {
    name_face(stage.tree, action, audience_of(stage.tree, zone));
    stage.tree.set(zone, "scanned"_n, stage.tree[zone].count("scanned"_n) + 1);
  } else if (action.verb == "done"_n) {
    stage.tree.set(zone, "received"_n, 1);
    stage.tell("received"_n, {{"seat"_n, seat}});
  } else {
    stage.set_local("MISDEAL"_n, 1, world::everyone);
    stage.tell("misdeal"_n, {{"seat"_n, seat}});
  }
}

Actions trump_offers(const Scene& scene, Seat seat) {
  Actions offers;
  for (const Suit suit : suits) {
    offers.push_back({"trump"_n, {{"suit"_n, to_text(suit)}}});
  }
  std::ranges::move(for_each_possible_face(scene.tree, seat, "turn_up"_n), std::back_inserter(offers));
  return offers;
}

void name_trump(const Stage& stage, Seat /*seat*/, const Action& action) {
  const std::optional<Card> card = card_from(action.fields.text("card"_n));
  if (card) {
    name_face(stage.tree, action, world::everyone);
    stage.tree.set(action.fields.count("piece"_n), "shown"_n, 1);
  }
  set_trump(stage.tree, card ? card->suit() : suit_from(action.fields.text("suit"_n)));
}

}  // namespace

bool wants_real_cards(const Tree& game) {
  return rules::option(game, "real_cards"_n) != 0;
}

world::Seats real_seats(const Tree& game) {
  world::Seats seats = 0;
  for (Seat seat = 0; wants_real_cards(game) && seat < rules::seat_count(game); ++seat) {
    seats |= game[player(game, seat)].has("real"_n) ? world::only(seat) : 0;
  }
  return seats;
}

void set_real_seats(Tree& game, world::Seats seats) {
  for (Seat seat = 0; seat < rules::seat_count(game); ++seat) {
    game.set_switch(player(game, seat), "real"_n, world::includes(seats, seat));
  }
}

Actions for_each_possible_face(const Tree& game, Seat seat, world::Name verb) {
  const NodeId zone = hand(game, seat);
  Holdings known = holdings(game, seat);
  Actions offers;
  for (const Card card : known.of(zone).sure | (known.of(zone).room > 0 ? known.unplaced : CardSet{})) {
    offers.push_back({verb, {{"card"_n, to_text(card)}, {"piece"_n, piece_for(game, zone, card)}}});
  }
  return offers;
}

void name_face(Tree& game, const Action& action, world::Audience audience) {
  const NodeId piece = action.fields.count("piece"_n);
  const Card card = card_from(action.fields.text("card"_n)).value();
  if (face(game, piece) != card && !holdings(game).unplaced.has(card)) {
    throw rules::Refusal{"illegal_action", "That card cannot have come from this hand."};
  }
  game.set(piece, "card"_n, to_text(card), audience);
}

void add_real_card_steps(rules::Builtins& builtins) {
  builtins.steps.insert({
      {"cards.to_receive",
       {"Whether a seat that plays on screen has yet to have its real cards scanned.",
        +[](const Scene& scene) { return next_to_receive(scene) != 0; }}},
      {"cards.receive",
       {"Takes one card, or the word, from whoever scans them. After a misdeal, MISDEAL is 1.",
        rules::PromptStep{next_to_receive, receipts, receive, nullptr, true}}},
      {"cards.name_trump",
       {"The seat whose turn it is shows a real card, or names a suit, as trumps.",
        rules::PromptStep{whose_turn, trump_offers, name_trump}}},
  });
}

}  // namespace feltwork::cards
