#include "rules/setup.h"

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <cmath>
#include <numbers>

#include "rules/dhg/machine.h"

namespace feltwork::rules {

using world::root;

namespace {

constexpr int full_turn_degrees = 360;
constexpr std::size_t most_attributes = dhg::largest_game / dhg::bytes_of_an_attribute;

// Carries a place described for seat 0 anticlockwise round the table; y points towards seat 0.
void turn_to_seat(world::Attributes& place, world::Seat seat, int seats) {
  if (!place.has("x"_n) && !place.has("y"_n)) {
    return;
  }
  const double radians = 2 * std::numbers::pi * seat / seats;
  const double x = place.count("x"_n);
  const double y = place.count("y"_n);
  place.set({"x"_n, std::lround(x * std::cos(radians) + y * std::sin(radians))});
  place.set({"y"_n, std::lround(y * std::cos(radians) - x * std::sin(radians))});
  place.set({"angle"_n, place.count("angle"_n) + full_turn_degrees * seat / seats});
}

class Layer {
 public:
  Layer(const Definition& definition, world::Tree& game) : definition_{definition}, game_{game} {}

  // `belongs` has the seat and the team of the object that this one lies in.
  void add(const Object& object, world::NodeId parent, const world::Attributes& belongs) {
    const int seats = seat_count(game_);
    const int rounds = object.each == Object::Each::seat   ? seats
                       : object.each == Object::Each::team ? definition_.teams
                                                           : 1;
    for (int round = 0; round < rounds && object.attributes.count("seat"_n) < seats; ++round) {
      world::Attributes own = belongs;
      if (object.each == Object::Each::seat) {
        own.set({"seat"_n, round});
      }
      // Teams alternate round the table, so team n's things lie by seat n.
      if (object.each != Object::Each::once && definition_.teams > 0) {
        own.set({"team"_n, round % definition_.teams});
      }
      for (int copy = 0; copy < object.copies; ++copy) {
        add_one(object, parent, own, round);
      }
    }
  }

 private:
  void add_one(const Object& object, world::NodeId parent, const world::Attributes& belongs, int round) {
    world::Node node{object.attributes, object.kind, object.name};
    for (const world::Attribute& attribute : belongs) {
      node.set(attribute);
    }
    turn_to_seat(node, round, seat_count(game_));
    const world::NodeId id = object.gid ? *object.gid : game_.add(parent, node.kind, node.name, node);
    if (object.gid) {
      game_.put(id, node);
      game_.move(id, parent);
    }
    hide_secrets(definition_.program, game_, id);
    for (const Object& child : object.children) {
      add(child, id, belongs);
    }
    finish(object, id);
  }

  void finish(const Object& object, world::NodeId id) {
    const auto tag = std::ranges::find(definition_.object_tags, object.kind.text(), &Tag::name);
    try {
      if (tag != definition_.object_tags.end() && tag->furnish != nullptr) {
        tag->furnish(game_, id);
      }
      if (tag != definition_.object_tags.end() && tag->conceal != nullptr) {
        tag->conceal(game_, id);
      }
    } catch (const std::exception& error) {
      throw Fault{object.place, error.what()};
    }
    weight_ += object.attributes.size();
    for (const world::Attribute& attribute : object.attributes) {
      weight_ += attribute.value.text().size() / dhg::bytes_of_an_attribute;
    }
    if (game_.id_limit() > dhg::most_objects || weight_ > most_attributes) {
      throw Fault{object.place, "a game can hold 20,000 objects and 4 MB"};
    }
  }

  const Definition& definition_;
  world::Tree& game_;
  std::size_t weight_ = 0;  // in attributes
};

}  // namespace

world::Tree set_up(const Definition& definition, int seats) {
  if (seats < definition.min_seats || seats > definition.max_seats) {
    const std::string most =
        definition.min_seats < definition.max_seats ? " to " + std::to_string(definition.max_seats) : "";
    throw Refusal{"bad_option",
                  definition.name + " takes " + std::to_string(definition.min_seats) + most + " seats."};
  }
  world::Tree game{"game"_n};
  game.set(root, "seats"_n, seats);
  game.set(root, "width"_n, definition.width_mm);
  game.set(root, "height"_n, definition.height_mm);
  // The GIDs that the game names are held while other objects take theirs.
  for (const world::NodeId gid : definition.program.gids) {
    game.put(gid, world::Node{});
  }
  const world::NodeId options = game.add(root, "options"_n);
  for (const Option& option : definition.options) {
    game.set(options, option.name, option.standard);
  }
  game.add(root, "flow"_n);
  Layer layer{definition, game};
  for (const Object& object : definition.objects) {
    layer.add(object, root, {});
  }
  for (const world::NodeId gid : definition.program.gids) {
    if (game[gid].kind.empty()) {
      game.put(gid, std::nullopt);
    }
  }
  return game;
}

void choose_options(world::Tree& game, const Definition& definition, const json::object& chosen) {
  for (const auto& [key, written] : chosen) {
    const std::string name{key};
    const auto option =
        std::ranges::find(definition.options, name, [](const Option& each) { return each.name.text(); });
    if (option == definition.options.end()) {
      throw Refusal{"bad_option", definition.name + " has no house rule called '" + name + "'."};
    }
    const std::int64_t value =
        written.is_bool() ? std::int64_t{written.get_bool()} : world::value_from(written).integer(-1);
    if (std::ranges::count(option->choices, value) == 0) {
      const json::array choices(option->choices.begin(), option->choices.end());
      throw Refusal{"bad_option", "'" + name + "' must be one of " + json::serialize(choices) + "."};
    }
    game.set(game.child(root, "options"_n), option->name, value);
  }
}

}  // namespace feltwork::rules
