#include "cards/real.h"

#include <algorithm>

#include "cards/deck.h"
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

std::optional<NodeId> first_unscanned(const Tree& game, NodeId zone) {
  const std::vector<NodeId>& pieces = game[zone].children;
  const auto found = std::ranges::find_if(pieces, [&](NodeId id) { return !game[id].has("scanned"_n); });
  return found != pieces.end() ? std::optional{*found} : std::nullopt;
}

world::Seats next_to_receive(const Scene& scene) {
  const Tree& game = scene.tree;
  const world::Seats real = real_seats(game);
  for (Seat seat = 0; real != 0 && seat < rules::seat_count(game); ++seat) {
    if (const NodeId zone = hand(game, seat);
        !world::includes(real, seat) && (game[zone].has("scanning"_n) || first_unscanned(game, zone))) {
      return world::only(seat);
    }
  }
  return 0;
}

// Which cards have been scanned is public, so that whoever holds them can be told the count, and nothing
// more.
Actions receipts(const Scene& scene, Seat seat) {
  const std::optional<NodeId> next = first_unscanned(scene.tree, hand(scene.tree, seat));
  if (!next) {
    return {{"done"_n}, {"misdeal"_n}};
  }
  Actions offers;
  for (std::string& face : faces_unseen(scene.tree, *next, world::only(seat))) {
    offers.push_back({"receive"_n, {{"card"_n, std::move(face)}, {"piece"_n, *next}}});
  }
  offers.push_back({"misdeal"_n});
  return offers;
}

void receive(const Stage& stage, Seat seat, const Action& action) {
  Tree& game = stage.tree;
  const NodeId zone = hand(game, seat);
  game.set_switch(zone, "scanning"_n, action.verb == "receive"_n);
  if (action.verb == "receive"_n) {
    name_face(game, action, audience_of(game, zone));
    game.set(action.fields.count("piece"_n), "scanned"_n, 1);
  } else if (action.verb == "done"_n) {
    stage.tell("received"_n, {{"seat"_n, seat}});
  } else {
    for (const NodeId piece : std::vector{game[zone].children}) {
      game.set(piece, "card"_n, world::Value{}, audience_of(game, zone));
      game.unset(piece, "scanned"_n);
    }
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

bool keeps_score_only(const Tree& game) {
  return rules::option(game, "real_cards"_n) == 2;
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

bool is_held_unseen(const Tree& game, NodeId card) {
  const world::Node& zone = game[game[card].parent];
  return face_of(game, card).audience != world::everyone &&
         world::includes(real_seats(game), zone.count("seat"_n, -1));
}

void name_face(Tree& game, NodeId piece, std::string_view face, world::Audience audience) {
  const bool is_free = !face_of(game, piece).value.known() &&
                       std::ranges::binary_search(faces_unseen(game, piece, world::no_one), face);
  if (!is_free && game[piece].text("card"_n) != face) {
    throw rules::Refusal{"illegal_action", "That card cannot have come from this hand."};
  }
  game.set(piece, "card"_n, face, audience);
}

void name_face(Tree& game, const Action& action, world::Audience audience) {
  name_face(game, action.fields.count("piece"_n), action.fields.text("card"_n), audience);
}

void add_real_card_steps(rules::Builtins& builtins) {
  builtins.steps.insert({
      {"cards.to_receive",
       {"Whether a seat that plays on screen has real cards that have yet to be scanned.",
        +[](const Scene& scene) { return next_to_receive(scene) != 0; }}},
      {"cards.receive",
       {"Takes one card, or the word, from whoever scans them. A misdeal forgets the hand, and sets MISDEAL "
        "to 1.",
        rules::PromptStep{next_to_receive, receipts, receive, nullptr, true}}},
      {"cards.name_trump",
       {"The seat whose turn it is shows a real card, or names a suit, as trumps.",
        rules::PromptStep{whose_turn, trump_offers, name_trump}}},
  });
}

}  // namespace feltwork::cards
