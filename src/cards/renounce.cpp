#include "cards/renounce.h"

#include "cards/real.h"
#include "cards/team.h"
#include "cards/tricks.h"
#include "cards/zone.h"

namespace feltwork::cards {

using rules::Scene;
using world::Seat;

namespace {

// On a hand: the trick, from 1, in which it first failed to follow this suit.
world::Name first_failure(Suit suit) {
  return std::array{"failed_S"_n, "failed_H"_n, "failed_C"_n, "failed_D"_n}[index(suit)];
}

bool is_real(const world::Tree& game, Seat seat) {
  return world::includes(real_seats(game), seat);
}

rules::Actions offers(const Scene& scene, Seat seat) {
  return is_real(scene.tree, seat) ? for_each_possible_face(scene.tree, seat, "play"_n)
                                   : plays(scene.tree, seat);
}

std::vector<rules::Obstacle> obstacles(const Scene& scene, Seat seat) {
  return is_real(scene.tree, seat) ? std::vector<rules::Obstacle>{} : obstacles_to_play(scene.tree, seat);
}

void answer(const rules::Stage& stage, Seat seat, const rules::Action& action) {
  world::Tree& game = stage.tree;
  if (!is_real(game, seat)) {
    play(stage, seat, action);
    return;
  }
  const world::NodeId zone = hand(game, seat);
  const Card card = card_from(action.fields.text("card"_n)).value();
  if (known_to_lack(game[zone]).has(card)) {
    stage.set_local("CARD"_n, to_text(card), world::everyone);
    stage.set_local("SUIT"_n, to_text(card.suit()), world::everyone);
    stage.set_local("TRICK"_n, game[zone].count(first_failure(card.suit())), world::everyone);
    return;
  }
  const Trick trick = current_trick(game, trick_rules(game));
  if (trick.size > 0 && card.suit() != trick.led && !known_to_lack(game[zone]).meets(trick.led)) {
    game.set(zone, first_failure(trick.led), tricks_taken(game) + 1);
  }
  name_face(game, action, world::everyone);
  lay_in_trick(stage, seat, action.fields.count("piece"_n));
}

}  // namespace

void add_play_step(rules::Builtins& builtins) {
  builtins.steps["trick.play"] = {
      "The seat whose turn it is plays. A real card of a suit that it has failed to follow is not played: "
      "CARD, "
      "SUIT and TRICK then say which, and where it failed.",
      rules::PromptStep{whose_turn, offers, answer, obstacles}};
}

}  // namespace feltwork::cards
