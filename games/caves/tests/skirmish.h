// A match on a bare floor, with only the creatures that a test puts there. The first seat is to activate one.
#pragma once

#include <gmock/gmock.h>

#include "bots/simulation.h"
#include "tests/support/sketch.h"
#include "world/view.h"

namespace feltwork::tests {

// The creatures' GIDs.
enum Creature : world::NodeId {
  captain = 101,
  lamplighter,
  pikeman,
  other_pikeman,
  thane = 111,
  runesmith,
  arbalist,
  other_arbalist,
  queen = 121,
  wyrm = 151,
  spider,
};

inline std::string reference(world::NodeId id) {
  return "gid" + std::to_string(id);
}

struct Skirmish : Sketch {
  using Places = std::vector<std::pair<Creature, std::string>>;

  explicit Skirmish(const Places& places, int seats = 2, const json::object& options = {})
      : Sketch{started(seats, options)} {
    world::Tree tree = game.tree();
    for (const world::NodeId ground : game.tree()[id("board")].children) {
      for (const world::NodeId piece : game.tree()[ground].children) {
        tree.move(piece, id("zone:reserve"));
      }
      tree.unset(ground, world::Name{"ground"});
    }
    std::string afoot;
    for (const auto& [creature, place] : places) {
      tree.move(creature, square(place));
      afoot += reference(creature) + " ";
    }
    game = game.with(tree);
    set("", "afoot", afoot);
    for (const char* list : {"rocks", "rough", "heaps"}) {
      set("board", list, "");
    }
    for (int seat = 0; seat < seats; ++seat) {
      stack("zone:hand[" + std::to_string(seat) + "]", "");
    }
  }

  static Sketch started(int seats, const json::object& options) {
    for (int seed = 0;; ++seed) {
      if (Sketch match = bundled("caves", seats, options, std::to_string(seed));
          match.position() == "activate 0") {
        return match;
      }
    }
  }

  // As on a map, from A1 to J10.
  world::NodeId square(const std::string& name) const {
    return game.tree()[id("board")].children.at(10 * (std::stoi(name.substr(1)) - 1) + name[0] - 'A');
  }

  void give(world::NodeId thing, std::string_view attribute, world::Value value) {
    world::Tree tree = game.tree();
    tree.set(thing, world::Name{attribute}, std::move(value));
    game = game.with(tree);
  }

  int number(world::NodeId thing, std::string_view attribute) const {
    return game.tree()[thing].count(world::Name{attribute});
  }

  // `list` is the board's: rocks, rough or heaps.
  void lay(const std::string& list, std::string_view squares) {
    std::string references;
    for (const std::string_view name : world::words_of(squares)) {
      references += reference(square(std::string{name})) + " ";
    }
    set("board", list, "list:" + references);
  }

  world::Seat asked() const { return position().back() - '0'; }

  void order(std::string_view verb, world::NodeId piece, const std::string& place) {
    act(asked(), verb, {{"piece"_n, piece}, {"square"_n, square(place)}});
  }

  // A field of the move that is offered, or -1 if there is none.
  int offered(std::string_view verb, world::NodeId piece, const std::string& place,
              std::string_view field) const {
    for (const rules::Action& offer : game.actions(asked())) {
      if (offer.verb.text() == verb && offer.fields.integer("piece"_n) == piece &&
          offer.fields.integer("square"_n) == square(place)) {
        return static_cast<int>(offer.fields.integer(world::Name{field}));
      }
    }
    return -1;
  }

  bool can(std::string_view verb, world::NodeId piece, const std::string& place) const {
    return offered(verb, piece, place, "piece") >= 0;
  }

  void roll(int pips) {
    rules::Thrown thrown{{id("zone:tray/die"), pips}};
    rules::Surroundings around{&events, &chance};
    around.thrown = &thrown;
    events.clear();
    game.apply(asked(), game.actions(asked()).at(0), around);
    while (bots::pass_time(game, around)) {
    }
  }

  void use(const std::string& face, const std::string& place) {
    const std::string hand = "zone:hand[" + std::to_string(asked()) + "]";
    stack(hand, face);
    order("use", id(hand + "/card"), place);
  }

  void cast(const std::string& spell, int power) {
    act(asked(), "cast",
        {{world::Name{"spell"}, reference(id("zone:grimoire/piece:" + spell))},
         {world::Name{"power"}, power}});
  }

  // These details of the first line that was told under this key.
  std::string said(std::string_view key, std::string_view details) const {
    std::string values;
    const auto line =
        std::ranges::find(events, key, [](const auto& event) { return event.details.text("text"_n); });
    for (const std::string_view name : world::words_of(line == events.end() ? "" : details)) {
      values += (values.empty() ? "" : " ") + line->details.written(world::Name{name});
    }
    return values;
  }
};

}  // namespace feltwork::tests
