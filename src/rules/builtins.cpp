#include "rules/builtins.h"

namespace feltwork::rules {

using world::root;

namespace {

bool option_is_on(const Scene& scene) {
  return option(scene.tree, world::Name{scene.arguments.text("option"_n)}) != 0;
}

constexpr PromptStep everyone_continues{
    .seats = [](const Scene& scene) { return world::first_seats(seat_count(scene.tree)); },
    .offers = [](const Scene&, world::Seat) { return Actions{{"continue"_n}}; },
    .answer = [](const Stage&, world::Seat, const Action&) {},
};

}  // namespace

void Stage::set_local(world::Name name, world::Value value, world::Audience audience) const {
  tree.set(top_frame(tree), name, std::move(value), audience);
}

Builtins core_builtins() {
  return {{
      {"option", {"Whether the house rule named by `option` is on.", option_is_on}},
      {"everyone", {"Waits until every seat is ready to go on.", everyone_continues}},
  }};
}

world::NodeId top_frame(const world::Tree& game) {
  return game[game.child(root, "flow"_n)].children.back();
}

int seat_count(const world::Tree& game) {
  return game[root].count("seats"_n);
}

int option(const world::Tree& game, world::Name name) {
  return game[game.child(root, "options"_n)].count(name);
}

void set_winners(world::Tree& game, world::Seats winners) {
  game.set(root, "winners"_n, winners);
}

}  // namespace feltwork::rules
