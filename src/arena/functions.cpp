// What DHG can ask of the arena.
#include "arena/builtins.h"
#include "arena/page/builtins.h"
#include "arena/placing.h"
#include "rules/dhg/machine.h"

namespace feltwork::arena {

using rules::dhg::Call;
using rules::dhg::Function;
using rules::dhg::Type;
using rules::dhg::Value;
using world::root;

namespace {

constexpr int steps_to_build = 500;

NodeId arena_of(Call call) {
  const std::optional<NodeId> arena = arena_in(call.tree());
  if (!arena) {
    call.fail("this game has no arena", "Add <arena/> to its objects.");
  }
  return *arena;
}

// All that happens in the arena is seen by everyone.
std::int64_t open_number(Call call, std::size_t place) {
  return place < call.count() ? call.as_integer(call.argument(place).told_to(world::everyone)) : 0;
}

Value bodies(Call call) {
  const std::string_view models = call.text(0);
  rules::dhg::Items found;
  call.machine.spend(std::ssize(call.tree()[root].children) / 4);
  for (const NodeId id : call.tree()[root].children) {
    const world::Node& node = call.tree()[id];
    if (node.kind == "body"_n && node.integer("away"_n) == 0 && lists(models, node.text("model"_n))) {
      found.push_back(Value::object(id));
    }
  }
  return call.make_list(found);
}

Value build(Call call) {
  arena_of(call);
  call.machine.spend(steps_to_build);
  world::Attributes body{{"model"_n, call.as_text(call.argument(0).told_to(world::everyone))}};
  std::size_t place = 0;
  for (const world::Name name : {"x"_n, "y"_n, "angle"_n, "z"_n}) {
    body.set({name, open_number(call, ++place)});
  }
  return Value::object(add_body(call.stage().tree, std::move(body)));
}

Value clear(Call call) {
  for (const Value item : call.list(0)) {
    const NodeId body = call.as_object(item, "body"_n);
    remove_body(call.stage().tree, body);
  }
  return {};
}

Value reset(Call call) {
  const rules::dhg::Values things = call.list(0);
  std::optional<Spot> spot;
  if (call.count() > 1) {
    const Spot from = spot_of(call.tree()[call.object(1, "body"_n)]);
    spot = from.outward(spot_of({{"x"_n, open_number(call, 2)}, {"y"_n, open_number(call, 3)}}));
  }
  for (const Value item : things) {
    const NodeId body = call.as_object(item, "body"_n);
    world::Tree& game = call.stage().tree;
    if (spot) {
      move_body(game, body, *spot);
    }
    reset_body(game, body);
  }
  return {};
}

Value push(Call call) {
  const NodeId body = call.object(0, "body"_n);
  const std::array speed{open_number(call, 1), open_number(call, 2), open_number(call, 3)};
  call.stage().tell("pushed"_n, {{"body"_n, body}, {"x"_n, speed[0]}, {"y"_n, speed[1]}, {"z"_n, speed[2]}});
  return {};
}

constexpr Function functions[] = {
    {"ARENA", "", Type::object, [](Call call) { return Value::object(arena_of(call)); },
     "The arena itself: (UPDATE ARENA locked TRUE)."},
    {"CLOCK", "", Type::integer,
     [](Call call) { return Value{call.tree()[arena_of(call)].integer("clock"_n)}; },
     "Milliseconds that the arena had run at its last report. In its hooks and at the end of a <wait>, that "
     "is now."},
    {"BODIES", "models:string", Type::list, bodies,
     "The bodies of these models that are not `away`, in the order in which they came."},
    {"BUILD", "model:string x:integer y:integer angle:integer? z:integer?", Type::same, build,
     "Adds a body, and gives it."},
    {"CLEAR", "bodies:list", Type::action, clear, "Takes bodies out of the game."},
    {"RESET", "bodies:list by:object? x:integer? y:integer?", Type::action, reset,
     "Puts bodies' loose parts back at their start. With `by`, their start first moves to that place in that "
     "body's frame."},
    {"PUSH", "body:object x:integer y:integer z:integer?", Type::action, push,
     "Adds to the speed of a body's loose parts, in millimetres a second."},
};

constexpr rules::Hook hooks[] = {
    {"ENTER", "ZONE BODY", "In an arena, when a body comes into a solid of ZONE that feels its model."},
    {"LEAVE", "ZONE BODY", "When it goes out again."},
    {"HIT", "BODY OTHER SPEED", "When a body and one that its model tells of strike each other."},
    {"SHOT", "BODY SHOOTER", "When a shot strikes a body whose model tells of that."},
    {"PLACED", "BODY", "After a person or a marker has added, moved or taken away a body."},
    {"DRAWN", "", "After a person has put a drawing on the page or changed it, or has made walls of one."},
    {"RESTED", "", "When everything in the arena has come to rest."},
};

}  // namespace

void add_builtins(rules::Builtins& builtins) {
  builtins.functions.push_back({"The arena", functions});
  for (rules::Hook hook : hooks) {
    hook.needs = "arena";
    builtins.hooks.push_back(hook);
  }
  std::ranges::move(tags(), std::back_inserter(builtins.tags));
  page::add_builtins(builtins);
}

}  // namespace feltwork::arena
