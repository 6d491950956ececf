#include "table/expectation.h"

#include "cards/deck.h"
#include "cards/real.h"
#include "cards/zone.h"

namespace feltwork::table {

using surface::Faces;
using world::NodeId;

namespace {

Faces named(std::string_view name) {
  const std::optional<int> face = vision::face_named(name);
  return face ? Faces{}.set(*face) : Faces{};
}

// Of the cards for which `counts` holds.
Faces known_faces(const world::Tree& game, const auto& counts) {
  Faces faces;
  for (NodeId id = 0; id < game.id_limit(); ++id) {
    if (const world::Node* card = game.find(id);
        card != nullptr && card->kind == "card"_n && card->has("card"_n) && counts(*card)) {
      faces |= named(card->text("card"_n));
    }
  }
  return faces;
}

bool is_public(const world::Node& card) {
  return card.find("card"_n)->audience == world::everyone;
}

void add_offers(surface::Expectation& expected, const State& state, world::Seat seat) {
  const world::Tree& game = state.game.tree();
  for (const rules::Action& offer : state.game.view(world::spectator).actions(seat)) {
    const std::string_view name = offer.fields.text("card"_n);
    const std::optional<cards::Card> card = cards::card_from(name);
    const world::Node* piece = game.find(offer.fields.count("piece"_n));
    expected.may_come |= named(name);
    if (card && piece != nullptr && cards::known_to_lack(game[piece->parent]).has(*card)) {
      expected.unlikely |= named(name);
    }
  }
}

}  // namespace

Faces french_faces(const world::Tree& game) {
  Faces faces;
  for (int nth = 0; const std::optional<NodeId> deck = game.find_child(world::root, "deck"_n, nth); ++nth) {
    for (const std::string& name : cards::faces_of(game, game[*deck])) {
      faces |= named(name);
    }
  }
  return faces;
}

bool wants_ordinary_cards(const State& state) {
  const world::Tree& game = state.game.tree();
  return state.status() != "over" && cards::wants_real_cards(game) && !cards::keeps_score_only(game) &&
         french_faces(game).any();
}

surface::Expectation expectation(const State& state) {
  const world::Tree& game = state.game.tree();
  surface::Expectation expected;
  const Faces shown = known_faces(game, is_public);
  expected.put_away =
      shown & known_faces(game, [&](const world::Node& card) { return game[card.parent].name == "won"_n; });
  expected.lying = shown & ~expected.put_away;
  const std::optional<rules::Prompt> prompt = state.in_play() ? state.game.prompt() : std::nullopt;
  const world::Seats asked = prompt ? prompt->seats & cards::real_seats(game) : 0;
  for (world::Seat seat = 0; seat < state.seat_count(); ++seat) {
    if (world::includes(asked, seat)) {
      add_offers(expected, state, seat);
    }
  }
  if (expected.may_come.none()) {
    expected.may_come = french_faces(game) & ~shown;
  }
  return expected;
}

Faces hidden_faces(const world::Tree& game) {
  return known_faces(game, [](const world::Node& card) { return !is_public(card); });
}

}  // namespace feltwork::table
