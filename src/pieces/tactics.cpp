#include "pieces/tactics.h"

#include <algorithm>

#include "pieces/board.h"
#include "pieces/paths.h"
#include "pieces/sight.h"
#include "rules/dhg/machine.h"

namespace feltwork::pieces {
namespace {

using rules::dhg::Call;
using rules::dhg::Function;
using rules::dhg::Items;
using rules::dhg::Type;
using rules::dhg::Value;
using world::NodeId;

constexpr int squares_to_a_step = 8;  // of the machine's budget, for a grid that is only filled

// A call whose first argument is a square, or a piece on one, and whose others are on the same board.
class OnBoard {
 public:
  explicit OnBoard(Call call) : call_{call} {
    const NodeId square = square_for(call.argument(0), call.value(0));
    const world::Node& board = call.tree()[call.tree()[square].parent];
    board_ = call.tree()[square].parent;
    columns_ = board.count("columns"_n);
    rows_ = board.count("rows"_n);
    from_ = cell_of(square);
    call.machine.spend(columns_ * rows_ / squares_to_a_step);
  }

  Cell from() const { return from_; }

  Cell cell(std::size_t place) const { return cell_for(call_.argument(place), call_.value(place)); }

  // None for an argument that is left out. A lone square stands for itself, and not for what it holds.
  std::vector<Cell> cells(std::size_t place) const {
    const Value given = place < call_.count() ? call_.value(place) : Value{};
    if (given.kind() == Value::Kind::object && call_.tree()[call_.as_object(given)].kind == "square"_n) {
      return {cell_for(call_.argument(place), given)};
    }
    std::vector<Cell> found;
    for (const Value item : call_.as_list(given)) {
      found.push_back(cell_for(call_.argument(place), item));
    }
    return found;
  }

  Grid<bool> obstacles(std::size_t place) const {
    Grid<bool> marks{columns_, rows_, false};
    for (const Cell one : cells(place)) {
      marks.set(one, true);
    }
    return marks;
  }

  // From the argument with what is blocked, and the next with what is rough.
  Terrain terrain(std::size_t place) const {
    Terrain ground{columns_, rows_, 1};
    const std::vector<Cell> barriers = cells(place);
    for (const Cell one : cells(place + 1)) {
      ground.set(one, ground[one] + 1);
    }
    for (const Cell one : barriers) {
      ground.set(one, blocked);
    }
    call_.machine.spend(ground.size());
    return ground;
  }

  Value square(Cell at) const {
    return Value::object(square_at(call_.tree(), board_, at.column, at.row).value());
  }

  // Row by row, without the first argument's own.
  Value squares_where(const auto& holds) const {
    Items found;
    for (int place = 0; place < columns_ * rows_; ++place) {
      if (const Cell at{place % columns_, place / columns_}; at != from_ && holds(at)) {
        found.push_back(square(at));
      }
    }
    return call_.make_list(found);
  }

 private:
  static NodeId square_for(Call argument, Value given) {
    const std::optional<NodeId> square = square_of(argument.tree(), argument.as_object(given));
    if (!square) {
      argument.fail(argument.describe(given) + " is not a square, nor a piece that stands on one");
    }
    return *square;
  }

  Cell cell_of(NodeId square) const {
    return {call_.tree()[square].count("column"_n), call_.tree()[square].count("row"_n)};
  }

  Cell cell_for(Call argument, Value given) const {
    const NodeId square = square_for(argument, given);
    if (call_.tree()[square].parent != board_) {
      argument.fail(argument.describe(given) + " is on another board");
    }
    return cell_of(square);
  }

  Call call_;
  NodeId board_ = 0;
  int columns_ = 0;
  int rows_ = 0;
  Cell from_;
};

Value reach(Call call) {
  const OnBoard board{call};
  const auto most = static_cast<int>(std::clamp<std::int64_t>(call.integer(1), 0, out_of_reach));
  const Terrain terrain = board.terrain(2);
  const Grid<int> costs = walking_costs(terrain, board.from(), most, board.cells(4));
  return board.squares_where([&](Cell cell) { return costs[cell] != out_of_reach; });
}

Value find_route(Call call) {
  const OnBoard board{call};
  const std::vector<Cell> goals = board.cells(1);
  Items squares;
  for (const Cell cell : route(board.terrain(2), board.from(), goals)) {
    squares.push_back(board.square(cell));
  }
  return call.make_list(squares);
}

Sight sight_in(Call call) {
  const OnBoard board{call};
  const Cell to = board.cell(1);
  return sight_between(board.obstacles(2), board.from(), to);
}

Value in_sight(Call call) {
  const OnBoard board{call};
  const Grid<bool> walls = board.obstacles(1);
  call.machine.spend(walls.size() * (1 + (walls.columns() + walls.rows()) / squares_to_a_step));
  return board.squares_where(
      [&](Cell cell) { return sight_between(walls, board.from(), cell) != Sight::barred; });
}

constexpr Function functions[] = {
    {"REACH", "from:object steps:integer blocked:list? rough:list? halts:list?", Type::list, reach,
     "The other squares to which it can walk. A step may be diagonal, but not between two `blocked` squares. "
     "A "
     "square costs one step, and one more each time that `rough` lists it. A walk ends where it enters one "
     "of "
     "the `halts`. In all these lists a piece stands for its square."},
    {"ROUTE", "from:object goals:list blocked:list? rough:list?", Type::list, find_route,
     "The squares of a cheapest such walk to the nearest of the goals, which counts as open even if "
     "`blocked` "
     "lists it. Empty if there is no way, or none to go."},
    {"SEES", "from:object to:object walls:list", Type::boolean,
     [](Call call) -> Value { return sight_in(call) != Sight::barred; },
     "Whether the line between their middles runs through no wall, nor between two whose corners meet. It is "
     "the same both ways."},
    {"IN_SIGHT", "from:object walls:list", Type::list, in_sight,
     "The other squares that it SEES, walls included."},
    {"COVERED", "from:object to:object obstacles:list", Type::boolean,
     [](Call call) -> Value { return sight_in(call) != Sight::clear; },
     "Whether that line so much as touches an obstacle, other than on its own two squares."},
};

}  // namespace

void add_tactics(rules::Builtins& builtins) {
  builtins.functions.push_back({"Paths and lines of sight", functions});
}

}  // namespace feltwork::pieces
