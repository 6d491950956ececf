#include "rules/setup.h"

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <cmath>
#include <numbers>

namespace feltwork::rules {

using world::root;

namespace {

constexpr int full_turn_degrees = 360;

// Carries a place described for seat 0 anticlockwise round the table; y points towards seat 0.
void turn_to_seat(world::Attributes& place, world::Seat seat, int seats) {
  if (!place.has("x"_n)) {
    return;
  }
  const double radians = 2 * std::numbers::pi * seat / seats;
  const double x = place.count("x"_n);
  const double y = place.count("y"_n);
  place.set({"x"_n, std::lround(x * std::cos(radians) + y * std::sin(radians))});
  place.set({"y"_n, std::lround(y * std::cos(radians) - x * std::sin(radians))});
  place.set({"angle"_n, place.count("angle"_n) + full_turn_degrees * seat / seats});
}

void add_object(world::Tree& game, const Object& object, int seats, int teams) {
  const int copies = object.each == Object::Each::seat   ? seats
                     : object.each == Object::Each::team ? teams
                                                         : 1;
  for (int copy = 0; copy < copies; ++copy) {
    world::Attributes attributes = object.attributes;
    if (object.each == Object::Each::seat) {
      attributes.set({"seat"_n, copy});
    }
    // Teams alternate round the table, so team n's things lie by seat n.
    if (object.each != Object::Each::once && teams > 0) {
      attributes.set({"team"_n, copy % teams});
    }
    turn_to_seat(attributes, copy, seats);
    game.add(root, object.kind, object.name, std::move(attributes));
  }
}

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
  const world::NodeId options = game.add(root, "options"_n);
  for (const Option& option : definition.options) {
    game.set(options, option.name, option.standard);
  }
  game.add(root, "flow"_n);
  for (const Object& object : definition.objects) {
    add_object(game, object, seats, definition.teams);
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
