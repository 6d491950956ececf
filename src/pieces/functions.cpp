#include "pieces/functions.h"

#include <algorithm>

#include "cards/zone.h"
#include "pieces/board.h"
#include "pieces/dice.h"
#include "pieces/tactics.h"
#include "rules/dhg/machine.h"

namespace feltwork::pieces {

using rules::dhg::Call;
using rules::dhg::Function;
using rules::dhg::Items;
using rules::dhg::Type;
using rules::dhg::Value;
using world::NodeId;
using world::Tree;

namespace {

Value object_or_blank(std::optional<NodeId> id) {
  return id ? Value::object(*id) : Value{};
}

NodeId place_in(Call call, std::size_t argument) {
  const NodeId place = call.object(argument);
  if (const world::Name kind = call.tree()[place].kind; kind != "zone"_n && kind != "square"_n) {
    call.argument(argument).fail(call.describe(Value::object(place)) + " is not a zone or a square");
  }
  return place;
}

NodeId movable(Call call, Value item) {
  const NodeId thing = call.as_object(item);
  if (const world::Name kind = call.tree()[thing].kind;
      kind != "card"_n && kind != "piece"_n && kind != "die"_n) {
    call.fail(call.describe(item) + " is not a card, a piece or a die");
  }
  return thing;
}

void put_one(Call call, NodeId thing, NodeId place) {
  const rules::Stage stage = call.stage();
  Tree& game = stage.tree;
  const std::optional<NodeId> from = square_of(game, thing);
  call.machine.spend(std::ssize(game[game[thing].parent].children) / 16);
  if (game[thing].kind == "card"_n) {
    cards::move_card(game, thing, place, cards::audience_of(game, place));
    return;
  }
  game.move(thing, place);
  cards::cover(game, thing);
  stage.tell("moved"_n, {{"piece"_n, thing}});
  if (game[place].kind != "square"_n) {
    return;
  }
  if (from && game[*from].parent == game[place].parent) {
    call.call_hook("MOVE", std::array{Value::object(thing), Value::object(*from), Value::object(place)});
  } else {
    call.call_hook("ARRIVE", std::array{Value::object(thing), Value::object(place)});
  }
}

Value put(Call call) {
  const rules::dhg::Values things = call.list(0);
  const NodeId place = place_in(call, 1);
  for (const Value item : things) {
    put_one(call, movable(call.argument(0), item), place);
  }
  return {};
}

Value make_piece(Call call) {
  const NodeId place = place_in(call, 0);
  const std::string_view name = call.as_text(call.argument(1).told_to(world::everyone));
  const NodeId piece = call.stage().tree.add(world::root, "piece"_n, call.make_name(name));
  for (std::size_t pair = 2; pair < call.count(); pair += 2) {
    const world::Name attribute = call.argument(pair).attribute_name();
    rules::dhg::Known given = call.argument(pair + 1).traced();
    if (attribute == "seat"_n && given.value.kind() == Value::Kind::object) {
      given.value = call.read(call.as_object(given.value), attribute);
    }
    call.argument(pair).write(call.as_object(Value::object(piece), "piece"_n), attribute, given);
  }
  put_one(call, call.as_object(Value::object(piece), "piece"_n), place);
  return Value::object(piece);
}

Value remove(Call call) {
  for (const Value item : call.list(0)) {
    const NodeId thing = movable(call.argument(0), item);
    if (call.tree()[thing].kind == "card"_n) {
      call.fail("a card stays on the table", "PUT it in a zone that is out of the way.");
    }
    Tree& game = call.stage().tree;
    if (game[world::root].text("mover"_n) == to_text(item)) {
      game.unset(world::root, "mover"_n);
    }
    game.remove(thing);
  }
  return {};
}

Value at(Call call) {
  const NodeId board = call.object(0, "board"_n);
  const std::int64_t column = call.integer(1);
  return object_or_blank(square_at(call.tree(), board, column, call.integer(2)));
}

NodeId square_in(Call call, std::size_t argument) {
  const std::optional<NodeId> square = square_of(call.tree(), call.object(argument));
  if (!square) {
    call.argument(argument).fail("this is not a square, nor a piece that stands on one");
  }
  return *square;
}

Value beyond(Call call) {
  const NodeId square = square_in(call, 0);
  const std::int64_t columns = call.integer(1);
  return object_or_blank(square_from(call.tree(), square, columns, call.integer(2)));
}

Value ray(Call call) {
  std::optional<NodeId> square = square_in(call, 0);
  const std::int64_t columns = call.integer(1);
  const std::int64_t rows = call.integer(2);
  Items squares;
  while ((columns != 0 || rows != 0) && (square = square_from(call.tree(), *square, columns, rows))) {
    squares.push_back(Value::object(*square));
  }
  return call.make_list(squares);
}

template <bool corners_too>
Value neighbours(Call call) {
  const NodeId square = square_in(call, 0);
  Items squares;
  for (const int rows : {-1, 0, 1}) {
    for (const int columns : {-1, 0, 1}) {
      if (const int steps = std::abs(rows) + std::abs(columns); steps == 1 || (steps == 2 && corners_too)) {
        call.append(squares, object_or_blank(square_from(call.tree(), square, columns, rows)));
      }
    }
  }
  return call.make_list(squares);
}

Value distance(Call call) {
  const NodeId one = square_in(call, 0);
  const NodeId other = square_in(call, 1);
  const auto apart = [&](world::Name axis) {
    return std::abs(call.tree()[one].count(axis) - call.tree()[other].count(axis));
  };
  return std::max(apart("column"_n), apart("row"_n));
}

Value pieces_on(Call call) {
  Items found;
  for (const NodeId square : call.tree()[call.object(0, "board"_n)].children) {
    call.machine.spend(1);
    std::ranges::transform(call.tree()[square].children, std::back_inserter(found), Value::object);
  }
  return call.make_list(found);
}

Value roll_dice(Call call) {
  std::vector<NodeId> dice;
  for (const Value item : call.list(0)) {
    call.machine.spend(10);
    dice.push_back(call.argument(0).as_object(item, "die"_n));
  }
  roll(call.stage(), dice, call.chance(), call.thrown());
  return {};
}

Value tip(Call call) {
  const NodeId die = call.object(0, "die"_n);
  const std::int64_t pips = call.as_integer(call.argument(1).told_to(world::everyone));
  if (pips < 1 || pips > call.tree()[die].integer("sides"_n)) {
    call.argument(1).fail("this die has no such side");
  }
  turn_up(call.stage().tree, die, pips);
  return {};
}

constexpr Function functions[] = {
    {"PUT", "things:list place:object", Type::action, put,
     "Moves cards, pieces or dice to the top of a zone or a square. A card or a die is then seen as that "
     "place lets it "
     "be."},
    {"NEW", "place:object name:string attributes:details*", Type::same, make_piece,
     "Makes a piece in a zone or on a square, and gives it: (NEW SQUARE stone seat WHO)."},
    {"REMOVE", "pieces:list", Type::action, remove,
     "Takes pieces or dice out of the game. Their GIDs may be given to other objects, so keep none."},
    {"AT", "board:object column:integer row:integer", Type::object, at, "A square of a board, or a blank."},
    {"BEYOND", "from:object columns:integer rows:integer", Type::object, beyond,
     "The square that far from a square or a piece, or a blank."},
    {"RAY", "from:object columns:integer rows:integer", Type::list, ray,
     "The squares that such steps come to, one after another, up to the edge."},
    {"BESIDE", "from:object", Type::list, neighbours<false>,
     "The up to four squares that share a side with it."},
    {"AROUND", "from:object", Type::list, neighbours<true>, "The up to eight squares that touch it."},
    {"DISTANCE", "one:object other:object", Type::integer, distance,
     "How many steps apart they are, counting diagonal ones."},
    {"PIECES", "board:object", Type::list, pieces_on, "All that stands on a board, row by row."},
    {"TIP", "die:object pips:integer", Type::action, tip, "Turns a die to a side."},
    {"ROLL", "dice:list", Type::action, roll_dice,
     "Rolls a die, a list of dice or a zone of them, but for those whose `held` is 1. Each then has its "
     "`pips`."},
};

// A piece has the column and the row of its square.
std::optional<Value> piece_trait(Call call, const world::Node& piece, world::Name name) {
  const world::Node& square = call.tree()[piece.parent];
  const bool is_placed = square.kind == "square"_n && (name == "column"_n || name == "row"_n);
  return is_placed ? std::optional<Value>{square.integer(name)} : std::nullopt;
}

rules::Tags tags() {
  using enum rules::Field::Type;
  using More = rules::Tag::More;
  return {
      {.name = "board",
       .parents = "objects",
       .purpose = "A grid of squares. In code it is also the list of them, row by row.",
       .fields = rules::placed(
           {{"columns", number, "Up to 64.", true},
            {"rows", number, "Up to 64.", true},
            {"width", number, "In millimetres.", false, "", "360"},
            {"height", number, "In millimetres.", false, "", "360"},
            {"facing", choice, "Who sees the cards on it, as for a zone.", false, "up down"},
            {"chequered", on_off, "Whether its squares are light and dark by turns."},
            {"upright", on_off, "Whether screens show it the same way up to every seat."},
            {"lettered", on_off,
             "Whether its squares show their names, and their `figure` or `pencil`, as on a form."},
            {"art", art, "A picture that fills it."}}),
       .more = More::any,
       .is_named_in_code = true,
       .fixed = "columns rows",
       .furnish = lay_squares,
       .conceal = cards::cover_cards},
      {.name = "square",
       .parents = "board",
       .purpose = "Gives one square attributes, or pieces. The others need not be declared.",
       .fields = {{"column", number, "From 0, at the first seat's left.", true},
                  {"row", number, "From 0, at the far side.", true},
                  {"name", text, "Its name. Code knows it in capitals."},
                  {"colour", text, "As in CSS."},
                  {"art", art, "Its picture."}},
       .more = More::any,
       .is_named_in_code = true,
       .fixed = "column row"},
      {.name = "die",
       .parents = "zone",
       .purpose = "A die.",
       .fields = {{"name", text, "Its name. Code knows it in capitals."},
                  {"sides", number, "From 2 to 1,000.", false, "", "6"},
                  {"copies", number, "How many to make."}},
       .more = More::any,
       .is_named_in_code = true,
       .grows = "pips held",
       .furnish = check_die},
  };
}

}  // namespace

void add_builtins(rules::Builtins& builtins) {
  builtins.functions.push_back({"Pieces, boards and dice", functions});
  add_tactics(builtins);
  builtins.hooks.push_back({"ARRIVE", "PIECE SQUARE", "After PUT or NEW has brought a piece onto a board."});
  builtins.hooks.push_back({"MOVE", "PIECE FROM TO", "After PUT has moved a piece within its board."});
  builtins.traits.push_back(piece_trait);
  builtins.samplers.push_back(sample_pips);
  std::ranges::move(tags(), std::back_inserter(builtins.tags));
}

}  // namespace feltwork::pieces
