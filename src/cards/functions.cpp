#include "cards/functions.h"

#include <algorithm>

#include "cards/deck.h"
#include "cards/real.h"
#include "cards/tricks.h"
#include "cards/zone.h"

namespace feltwork::cards {

using rules::dhg::Call;
using rules::dhg::Function;
using rules::dhg::Type;
using rules::dhg::Value;
using world::NodeId;
using world::Tree;

namespace {

// For each card that a built-in handles.
constexpr std::int64_t steps_for_a_card = 10;

rules::Stage stage_for(Call call, std::int64_t cards) {
  call.machine.spend(steps_for_a_card * cards);
  return call.stage();
}

Value collect_cards(Call call) {
  Tree& game = call.stage().tree;
  unpack(game);
  collect(stage_for(call, game.id_limit()).tree);
  return {};
}

Value shuffle_zone(Call call) {
  const NodeId zone = call.object(0, "zone"_n);
  shuffle(stage_for(call, std::ssize(call.tree()[zone].children)), zone, call.chance());
  return {};
}

std::int64_t at_most_all(Call call, std::int64_t count, NodeId zone) {
  return std::clamp<std::int64_t>(count, 0, std::ssize(call.tree()[zone].children));
}

Value deal_packets(Call call) {
  for (std::size_t place = 0; place < call.count(); ++place) {
    const std::int64_t packet = at_most_all(call, call.integer(place), stock(call.tree()));
    deal(stage_for(call, packet * rules::seat_count(call.tree())), packet);
  }
  return {};
}

Value draw(Call call) {
  const world::Seat seat = call.tree()[call.object(0, "player"_n)].count("seat"_n);
  const std::int64_t wanted = call.count() > 1 ? call.integer(1) : 1;
  const NodeId from = call.count() > 2 ? call.object(2, "zone"_n) : stock(call.tree());
  const std::int64_t count = at_most_all(call, wanted, from);
  give_cards(stage_for(call, count), from, seat, count, "drew"_n);
  return {};
}

Value play_to(Call call) {
  const NodeId card = call.object(0, "card"_n);
  const NodeId zone = call.object(1, "zone"_n);
  const world::Node& from = call.tree()[call.tree()[card].parent];
  const world::Viewer by = from.has("seat"_n) ? world::Viewer{from.count("seat"_n)} : std::nullopt;
  play_card(call.stage(), card, zone, by);
  call.call_hook("PLAYED", std::array{Value::object(card),
                                      by ? Value::object(rules::player(call.tree(), *by)) : Value{}});
  return {};
}

void each_face(Call call, std::size_t place, const auto& change) {
  for (const Value item : call.list(place)) {
    const NodeId thing = call.argument(place).as_object(item);
    const world::Name name = face_name(call.tree()[thing]);
    if (name.empty()) {
      call.argument(place).fail(call.describe(item) + " is not a card or a die",
                                "For a secret attribute, use EXPOSE.");
    }
    if (const world::Attribute* face = call.tree()[thing].find(name)) {
      change(call.stage(), thing, world::Attribute{*face});
    }
  }
}

Value show(Call call) {
  each_face(call, 0, [](const rules::Stage& stage, NodeId thing, const world::Attribute& face) {
    stage.tree.show(thing, face.name, world::everyone);
    stage.tree.set(thing, "shown"_n, 1);
    stage.tell("shown"_n, {{"piece"_n, thing}, {face.name, face.value}});
  });
  return {};
}

Value cover_again(Call call) {
  each_face(call, 0, [](const rules::Stage& stage, NodeId thing, const world::Attribute&) {
    cover(stage.tree, thing);
  });
  return {};
}

Value peek(Call call) {
  const world::Seats seats = call.as_seats(call.value(0));
  each_face(call, 1, [&](const rules::Stage& stage, NodeId thing, const world::Attribute& face) {
    stage.tree.show(thing, face.name, face.audience | seats);
  });
  return {};
}

// A hand's unseen cards are all alike, so the first stands for the rest.
Value possible_faces(Call call) {
  const Tree& game = call.tree();
  const NodeId card = call.object(0, "card"_n);
  if (!is_held_unseen(game, card)) {
    return call.make_list(std::array{call.read(card, "card"_n)});
  }
  rules::dhg::Items faces;
  call.machine.spend(game.id_limit());
  if (card == *std::ranges::find_if(game[game[card].parent].children, [&](NodeId other) {
        return game[other].kind == "card"_n && is_held_unseen(game, other);
      })) {
    for (const std::string& face : faces_unseen(game, card, world::everyone)) {
      faces.push_back(call.make_text(face));
    }
  }
  return call.make_list(faces);
}

Value identify(Call call) {
  const NodeId card = call.object(0, "card"_n);
  if (is_held_unseen(call.tree(), card)) {
    const std::string_view face = call.as_text(call.argument(1).told_to(world::everyone));
    call.machine.spend(call.tree().id_limit());
    name_face(call.stage().tree, card, face, world::everyone);
  }
  return {};
}

Card french_card(Call call, Value piece) {
  const std::optional<Card> card =
      card_from(call.as_text(call.read(call.as_object(piece, "card"_n), "card"_n)));
  if (!card) {
    call.fail("tricks are played with French cards");
  }
  return *card;
}

TrickRules rules_with_trump(Call call, std::size_t place) {
  const std::string_view named = place < call.count() ? call.text(place) : "";
  if (!named.empty() && !suit_from(named)) {
    call.argument(place).fail("a suit is 'S', 'H', 'D' or 'C'");
  }
  call.machine.spend(steps_for_a_card);
  return trick_rules(call.tree(), suit_from(named));
}

// In place of a seat, each play has the card's place in the list.
Trick trick_of(Call call, const TrickRules& rules, rules::dhg::Values cards) {
  Trick trick;
  for (const Value piece : cards) {
    trick = rules.after(trick, {trick.size, french_card(call, piece)});
  }
  return trick;
}

Value legal(Call call) {
  const rules::dhg::Values hand = call.list(0);
  const rules::dhg::Values played = call.list(1);
  const TrickRules rules = rules_with_trump(call, 2);
  CardSet held;
  for (const Value piece : hand) {
    held |= french_card(call, piece);
  }
  const CardSet allowed = rules.legal(held, trick_of(call, rules, played));
  rules::dhg::Items cards;
  std::ranges::copy_if(hand, std::back_inserter(cards),
                       [&](Value piece) { return allowed.has(french_card(call, piece)); });
  return call.make_list(cards);
}

Value taker(Call call) {
  const rules::dhg::Values played = call.list(0);
  return played.empty() ? Value{} : played[trick_of(call, rules_with_trump(call, 1), played).best.seat];
}

Value points(Call call) {
  const rules::dhg::Values cards = call.list(0);
  const TrickRules rules = rules_with_trump(call, 1);
  std::int64_t sum = 0;
  for (const Value piece : cards) {
    sum += rules.points(french_card(call, piece));
  }
  return sum;
}

constexpr Function functions[] = {
    {"COLLECT", "", Type::action, collect_cards,
     "Puts all of each deck face down in its zone, unshuffled. There are no cards on the table before the "
     "first."},
    {"SHUFFLE", "zone:object", Type::action, shuffle_zone,
     "Shuffles a zone's cards. Faces move and GIDs stay, so nobody can follow a card through it."},
    {"DEAL", "packets:integer+", Type::action, deal_packets,
     "Deals from the zone called stock to each player's hand, starting with TURN: (DEAL 3 2 3)."},
    {"DRAW", "player:object count:integer? zone:object?", Type::action, draw,
     "Gives the top card, or so many, of the stock or a zone to a player's hand, as far as there are any."},
    {"PLAY", "card:object zone:object", Type::action, play_to,
     "Lays a card face up in a zone, notes the seat that it came from as its `by`, and calls the hook "
     "PLAYED."},
    {"SHOW", "cards:list", Type::action, show,
     "Shows cards or dice to everyone where they are, until they move or roll."},
    {"PEEK", "players:list cards:list", Type::action, peek,
     "Lets those players see the cards or dice, until they move."},
    {"COVER", "cards:list", Type::action, cover_again,
     "Hides cards or dice again, as far as their place does."},
    {"FACES", "card:object", Type::list, possible_faces,
     "The card's face. For the first unseen card of a real hand, each face that it could have, and for the "
     "others none."},
    {"IDENTIFY", "card:object face:string", Type::action, identify,
     "Tells the table the face of a real card that is being shown. Any other card is left as it is."},
    {"FOLLOWS", "hand:list trick:list trump:string?", Type::list, legal,
     "The cards of a hand that may be played to a trick: those that follow suit if any do, or as <ranking> "
     "says."},
    {"TALLY", "cards:list trump:string?", Type::integer, points,
     "The points that <ranking> gives the cards."},
    {"TAKES", "trick:list trump:string?", Type::object, taker,
     "The card that wins a trick. Its player is [SEAT (CARD by)]."},
};

}  // namespace

rules::dhg::Group card_functions() {
  return {"Cards", functions};
}

std::optional<Value> card_trait(Call call, const world::Node& card, world::Name name) {
  if (card.kind != "card"_n || name == "by"_n || name == "shown"_n || name == "scanned"_n) {
    return std::nullopt;
  }
  const auto face = [&] { return call.see(*card.find("card"_n)).text(); };
  if (name == "rank"_n || name == "suit"_n || name == "order"_n) {
    if (const std::optional<Card> french = card_from(face())) {
      if (name == "suit"_n) {
        return to_text(french->suit());
      }
      return french->rank() <= Rank::ten || name == "order"_n ? Value{index(french->rank()) + 2}
                                                              : Value{to_text(french->rank())};
    }
  }
  if (name == "name"_n) {
    return call.make_text(face());
  }
  // An attribute that no face has is the card's own and unset, and asking for it reads no secret.
  call.machine.spend(std::ssize(deck_of(call.tree(), card).children) / 4 +
                     std::ssize(call.tree()[world::root].children) / 8);
  if (std::ranges::none_of(deck_of(call.tree(), card).children,
                           [&](NodeId id) { return call.tree()[id].has(name); })) {
    return Value{};
  }
  const std::optional<NodeId> declared = declared_face(call.tree(), card, face());
  return declared ? call.read(*declared, name) : Value{};
}

}  // namespace feltwork::cards
