// Playing a card, with what is said alongside: declarations, belote and claims.
//
// Whatever a move makes public about a hand is a field of that move. So what the others see depends on
// the moves alone, never on a card that stays hidden.
#include "cards/real.h"
#include "cards/team.h"
#include "cards/tricks.h"
#include "cards/zone.h"
#include "pilotta/declarations.h"
#include "pilotta/steps.h"

namespace feltwork::pilotta {

using cards::CardSet;
using rules::Action;
using rules::Actions;
using rules::Scene;
using rules::Stage;
using world::Seat;
using world::Tree;

namespace {

CardSet held(const Tree& game, Seat seat) {
  return cards::faces(game, cards::hand(game, seat));
}

bool has_yet_to_show(const Tree& game, Seat seat) {
  return cards::tricks_taken(game) == showing_trick && game[rules::player(game, seat)].has("announced"_n);
}

// The field that every play of this turn carries, if there is one.
std::optional<world::Attribute> declaring(const Tree& game, Seat seat) {
  if (has_yet_to_show(game, seat)) {
    return world::Attribute{"shows"_n, cards::to_text(cards_of(declarations_of(game, seat)))};
  }
  const int total = cards::tricks_taken(game) == announcing_trick ? points(declarations_of(game, seat)) : 0;
  return total > 0 ? std::optional{world::Attribute{"announces"_n, total}} : std::nullopt;
}

Actions offers(const Scene& scene, Seat seat) {
  const Tree& game = scene.tree;
  const std::optional<world::Attribute> declared = declaring(game, seat);
  const bool by_hand = has_yet_to_show(game, seat) && rules::option(game, "must_show"_n) != 0;
  const CardSet pair = belote(cards::trump(game).value());
  const bool has_belote = held(game, seat).has(pair);
  Actions moves = cards::plays(game, seat);
  for (Action& move : moves) {
    if (declared && !by_hand) {
      move.fields.set(*declared);
    }
    if (has_belote && pair.meets(cards::cards_from(move.fields.text("card"_n)))) {
      move.fields.set({"belote"_n, 1});
    }
  }
  if (by_hand) {
    moves.insert(moves.begin(), {"show"_n, {*declared}});
  }
  if (cards::tricks_taken(game) > showing_trick && cards::real_seats(game) == 0 &&
      cards::can_claim(game, seat)) {
    moves.push_back({"claim"_n});
  }
  return moves;
}

void announce(const Stage& stage, Seat seat, int total) {
  stage.tree.set(rules::player(stage.tree, seat), "announced"_n, total);
  cards::say(stage.tree, seat, {{"text"_n, "label.announced"}, {"points"_n, total}});
  stage.tell("announced"_n, {{"seat"_n, seat}, {"points"_n, total}});
}

void show(const Stage& stage, Seat seat) {
  Tree& game = stage.tree;
  const Declarations declarations = declarations_of(game, seat);
  for (const Declaration declaration : declarations) {
    keep_declaration(game, cards::team_of(game, seat), declaration);
  }
  cards::show_cards(game, cards::hand(game, seat), cards_of(declarations));
  game.unset(rules::player(game, seat), "announced"_n);
  stage.tell("shown"_n, {{"seat"_n, seat}, {"points"_n, points(declarations)}});
}

// Before the king or queen of trumps is played. Saying "belote", or not, tells everyone about the other.
void call_belote(const Stage& stage, Seat seat, const Action& action) {
  Tree& game = stage.tree;
  const CardSet pair = belote(cards::trump(game).value());
  const CardSet card = cards::cards_from(action.fields.text("card"_n));
  if (!pair.has(card)) {
    return;
  }
  if (action.fields.has("belote"_n)) {
    cards::note_holds(game, cards::hand(game, seat), pair - card);
    cards::say(game, seat, {{"text"_n, "label.belote"}});
    stage.tell("belote"_n, {{"seat"_n, seat}});
  } else if (cards::played_by(game, seat).meets(pair)) {
    cards::say(game, seat, {{"text"_n, "label.rebelote"}});
  } else if (held(game, seat).has(card)) {
    cards::note_lacks(game, cards::hand(game, seat), pair - card);
  }
}

void claim(const Stage& stage, Seat seat) {
  for (Seat each = 0; each < seats; ++each) {
    cards::show_cards(stage.tree, cards::hand(stage.tree, each), held(stage.tree, each));
  }
  cards::say(stage.tree, seat, {{"text"_n, "label.claim"}});
  stage.set_local("claimed"_n, 1, world::everyone);
  stage.tell("claimed"_n, {{"seat"_n, seat}});
}

void answer(const Stage& stage, Seat seat, const Action& action) {
  if (action.fields.has("shows"_n)) {
    show(stage, seat);
  } else if (has_yet_to_show(stage.tree, seat)) {
    stage.tree.unset(rules::player(stage.tree, seat), "announced"_n);
    stage.tell("not_shown"_n, {{"seat"_n, seat}});
  }
  if (action.fields.has("announces"_n)) {
    announce(stage, seat, action.fields.count("announces"_n));
  }
  if (action.verb == "play"_n) {
    call_belote(stage, seat, action);
    cards::play(stage, seat, action);
  } else if (action.verb == "claim"_n) {
    claim(stage, seat);
  }
}

bool claimed(const Scene& scene) {
  return scene.tree[rules::top_frame(scene.tree)].has("claimed"_n);
}

// After each trick. What was announced with the first stays on view until the second is over.
void compare_declarations(const Stage& stage) {
  Tree& game = stage.tree;
  const int finished = cards::tricks_taken(game) - 1;
  if (finished >= showing_trick) {
    cards::hush(game);
  }
  if (finished != showing_trick || !any_declaration_shown(game)) {
    return;
  }
  for (Seat seat = 0; seat < seats; ++seat) {
    cards::cover_cards(game, cards::hand(game, seat));
  }
  const ByTeam scored = declaration_points(game);
  const int team = scored[1] > scored[0] ? 1 : 0;
  if (scored[team] == 0) {
    stage.tell("declarations_tied"_n);
  } else {
    stage.tell("declarations_won"_n, {{"team"_n, team}, {"points"_n, scored[team]}});
  }
}

constexpr rules::PromptStep play_prompt{
    .seats = cards::whose_turn,
    .offers = offers,
    .answer = answer,
    .obstacles = [](const Scene& scene, Seat seat) { return cards::obstacles_to_play(scene.tree, seat); },
};

}  // namespace

void add_play_steps(rules::Builtins& builtins) {
  builtins.steps.insert({
      {"pilotta.play", {"The seat whose turn it is plays, shows or claims.", play_prompt}},
      {"pilotta.claimed", {"Whether the leader has claimed the rest.", claimed}},
      {"pilotta.compare_declarations",
       {"After the second trick, says whose declarations count.", compare_declarations}},
  });
}

}  // namespace feltwork::pilotta
