#include "cards/team.h"

namespace feltwork::cards {

using world::NodeId;
using world::root;
using world::Seat;
using world::Tree;

NodeId team(const Tree& game, int team) {
  return game.child(root, "team"_n, team);
}

int team_of(const Tree& game, Seat seat) {
  return game[player(game, seat)].count("team"_n);
}

world::Seats members(const Tree& game, int team) {
  world::Seats seats = 0;
  for (Seat seat = 0; seat < rules::seat_count(game); ++seat) {
    seats |= team_of(game, seat) == team ? world::only(seat) : 0;
  }
  return seats;
}

world::Seats whose_turn(const rules::Scene& scene) {
  return world::only(turn(scene.tree));
}

void give_token(Tree& game, world::Name token, Seat seat) {
  if (const std::optional<Seat> holder = token_holder(game, token)) {
    game.move(game.child(player(game, *holder), {"token"_n, token}), player(game, seat));
  } else {
    game.add(player(game, seat), "token"_n, token, {{"text"_n, "token." + std::string{token.text()}}});
  }
}

std::optional<Seat> token_holder(const Tree& game, world::Name token) {
  for (Seat seat = 0; seat < rules::seat_count(game); ++seat) {
    if (game.find_child(player(game, seat), {"token"_n, token})) {
      return seat;
    }
  }
  return std::nullopt;
}

void say(Tree& game, Seat seat, world::Attributes words) {
  game.remove_children(player(game, seat), "label"_n);
  game.add(player(game, seat), "label"_n, {}, std::move(words));
}

void hush(Tree& game) {
  for (Seat seat = 0; seat < rules::seat_count(game); ++seat) {
    game.remove_children(player(game, seat), "label"_n);
  }
}

}  // namespace feltwork::cards
