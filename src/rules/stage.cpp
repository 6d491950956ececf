#include "rules/stage.h"

#include <algorithm>

namespace feltwork::rules {

using world::root;

void Stage::set_local(world::Name name, world::Value value, world::Audience audience) const {
  tree.set(top_frame(tree), name, std::move(value), audience);
}

world::NodeId top_frame(const world::Tree& game) {
  return game[game.child(root, "flow"_n)].children.back();
}

// It is made after the objects, so it is looked for from the end.
std::optional<world::NodeId> open_prompt(const world::Tree& game) {
  const std::vector<world::NodeId>& children = game[root].children;
  const auto found = std::find_if(children.rbegin(), children.rend(),
                                  [&](world::NodeId id) { return game[id].kind == "prompt"_n; });
  return found != children.rend() ? std::optional{*found} : std::nullopt;
}

int seat_count(const world::Tree& game) {
  return game[root].count("seats"_n);
}

int option(const world::Tree& game, world::Name name) {
  return game[game.child(root, "options"_n)].count(name);
}

world::NodeId player(const world::Tree& game, world::Seat seat) {
  return game.child(root, "player"_n, seat);
}

world::Seat turn(const world::Tree& game) {
  return game[root].count("turn"_n);
}

void give_turn(world::Tree& game, world::Seat seat) {
  game.set(root, "turn"_n, seat);
}

world::Seat seat_after(const world::Tree& game, world::Seat seat, int places) {
  const int seats = seat_count(game);
  return (seat + (game[root].integer("direction"_n) < 0 ? seats - places % seats : places)) % seats;
}

world::Audience owner_of(const world::Node& object) {
  return object.has("seat"_n) ? world::only(object.count("seat"_n)) : world::no_one;
}

void set_winners(world::Tree& game, world::Seats winners) {
  game.set(root, "winners"_n, winners);
}

}  // namespace feltwork::rules
