// The inputs of a game with an arena: its reports, and people placing bodies on screen.
#include "arena/happenings.h"
#include "arena/props.h"
#include "arena/scene.h"
#include "surface/marked_cards.h"
#include "table/by_hand.h"
#include "table/fields.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::NodeId;

namespace {

constexpr int smallest_prop_mm = 5;
constexpr int largest_prop_mm = 600;
constexpr int most_degrees = 3600;

// An undo would take back what has happened since, and the things would not go back with it.
void tell_rules(const Transaction& change, const rules::Action& happening) {
  move_game(change, [&](rules::Game& game, const auto& around) { arena::hear(game, happening, around); });
  forget_moves(change.state, 0);
}

void require_building(const Transaction& change) {
  require_at_the_table(change.state, change.input.actor);
  change.require_in_play();
  const world::Tree& game = change.state.game.tree();
  const std::optional<NodeId> arena = arena::arena_in(game);
  if (!arena || game[*arena].integer("locked"_n) != 0) {
    throw Refusal{"not_allowed", "Nothing can be placed now."};
  }
}

// Adds the `body` or the `model` that the command names to its fields, and gives the model's name.
std::string_view add_subject(const Transaction& change, world::Attributes& fields) {
  const world::Tree& game = change.state.game.tree();
  std::optional<NodeId> model;
  if (has_field(change.body(), "body") || change.input.kind == "remove") {
    fields.set({"body"_n, integer_field(change.body(), "body", 1, world::most_nodes)});
    model = arena::model_of(game, fields.count("body"_n));
  } else {
    fields.set({"model"_n, text_field(change.body(), "model")});
    model = arena::model_named(game, fields.text("model"_n));
  }
  if (!model || game[*model].count("placeable"_n) == 0 ||
      (arena::is_drawn(game[*model]) && !fields.has("body"_n))) {
    throw Refusal{"bad_option", "That is not a thing that people can place."};
  }
  return game[*model].name.text();
}

void add_size(const json::object& body, world::Attributes& fields) {
  if (has_field(body, "width") || has_field(body, "depth") || has_field(body, "height")) {
    for (const world::Name side : {"width"_n, "depth"_n, "height"_n}) {
      fields.set({side, integer_field(body, side.text(), smallest_prop_mm, largest_prop_mm)});
    }
  }
  if (has_field(body, "marker")) {
    fields.set({"marker"_n, body.at("marker") == 0 ? 0
                                                   : integer_field(body, "marker", surface::first_prop_marker,
                                                                   arena::first_folded_marker - 1)});
  }
}

}  // namespace

Input arena_report(const rules::Action& happening) {
  json::object body = world::to_json(happening, 0).as_object();
  body.erase("prompt");
  return {.kind = "arena", .body = std::move(body), .source = "sensor"};
}

// A report that only moves the clock is not worth a record. One that was on its way as the table was paused
// counts.
void hear_arena(const Transaction& change) {
  if (!change.state.paused()) {
    change.require_in_play();
  }
  const State before = change.state;
  tell_rules(change, rules::action_from(change.body()).value());
  world::Tree timeless = change.state.game.tree();
  const NodeId arena = arena::arena_in(timeless).value();
  timeless.set(arena, "clock"_n, before.game.tree()[arena].integer("clock"_n));
  if (change.events.empty() && timeless == before.game.tree()) {
    change.state = before;
  }
}

void place_body(const Transaction& change) {
  require_building(change);
  const vision::Point size = arena::table_size(change.state.game.tree());
  const auto within = [&](const char* name, double most) {
    return integer_field(change.body(), name, -static_cast<int>(most), static_cast<int>(most));
  };
  world::Attributes fields{
      {"x"_n, within("x", size.x / 2)},
      {"y"_n, within("y", size.y / 2)},
      {"angle"_n, has_field(change.body(), "angle") ? within("angle", most_degrees) : 0}};
  if (arena::is_prop(add_subject(change, fields))) {
    add_size(change.body(), fields);
  }
  tell_rules(change, {"place"_n, std::move(fields)});
}

void remove_body(const Transaction& change) {
  require_building(change);
  world::Attributes fields;
  add_subject(change, fields);
  tell_rules(change, {"remove"_n, std::move(fields)});
}

}  // namespace feltwork::table
