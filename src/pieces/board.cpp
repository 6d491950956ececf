#include "pieces/board.h"

#include <stdexcept>
#include <utility>

namespace feltwork::pieces {

using world::NodeId;
using world::Tree;

namespace {

constexpr int longest_side = 64;  // squares

// Where a thing that is declared within a board belongs, counted row by row.
int place_of(const world::Node& board, const world::Node& thing) {
  const int column = thing.count("column"_n, -1);
  const int row = thing.count("row"_n, -1);
  if (column < 0 || column >= board.count("columns"_n) || row < 0 || row >= board.count("rows"_n)) {
    throw std::invalid_argument{"each " + std::string{thing.kind.text()} +
                                " in this board needs a column and a row that are on it, counted from 0"};
  }
  return row * board.count("columns"_n) + column;
}

}  // namespace

void lay_squares(Tree& game, NodeId board) {
  const world::Node declared = game[board];
  const int columns = declared.count("columns"_n);
  const int rows = declared.count("rows"_n);
  if (std::min(columns, rows) < 1 || std::max(columns, rows) > longest_side) {
    throw std::invalid_argument{"a board has from 1 to " + std::to_string(longest_side) +
                                " columns and rows"};
  }
  std::vector<std::optional<NodeId>> squares(static_cast<std::size_t>(columns) * rows);
  for (const NodeId id : declared.children) {
    if (game[id].kind == "square"_n && std::exchange(squares[place_of(declared, game[id])], id)) {
      throw std::invalid_argument{"this board declares one square twice"};
    }
  }
  for (int place = 0; place < columns * rows; ++place) {
    if (squares[place]) {
      game.move(*squares[place], board);
    } else {
      squares[place] =
          game.add(board, "square"_n, {}, {{"column"_n, place % columns}, {"row"_n, place / columns}});
    }
  }
  for (const NodeId id : declared.children) {
    if (game[id].kind != "square"_n) {
      game.move(id, *squares[place_of(declared, game[id])]);
      game.unset(id, "column"_n);
      game.unset(id, "row"_n);
    }
  }
}

std::optional<NodeId> square_at(const Tree& game, NodeId board, std::int64_t column, std::int64_t row) {
  const world::Node& grid = game[board];
  if (column < 0 || column >= grid.count("columns"_n) || row < 0 || row >= grid.count("rows"_n)) {
    return std::nullopt;
  }
  return grid.children.at(row * grid.count("columns"_n) + column);
}

std::optional<NodeId> square_of(const Tree& game, NodeId thing) {
  const NodeId square = game[thing].kind == "square"_n ? thing : game[thing].parent;
  return game[square].kind == "square"_n ? std::optional{square} : std::nullopt;
}

std::optional<NodeId> square_from(const Tree& game, NodeId square, std::int64_t columns, std::int64_t rows) {
  if (std::max(columns, rows) > longest_side || std::min(columns, rows) < -longest_side) {
    return std::nullopt;
  }
  return square_at(game, game[square].parent, game[square].count("column"_n) + columns,
                   game[square].count("row"_n) + rows);
}

}  // namespace feltwork::pieces
