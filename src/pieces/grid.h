// A board as plain numbers, for paths and lines of sight.
#pragma once

#include <vector>

namespace feltwork::pieces {

struct Cell {
  int column = 0;
  int row = 0;

  bool operator==(const Cell&) const = default;
};

// One value for each square, row by row.
template <typename Value>
class Grid {
 public:
  Grid(int columns, int rows, Value all)
      : columns_{columns}, rows_{rows}, values_(static_cast<std::size_t>(columns) * rows, all) {}

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  int size() const { return columns_ * rows_; }

  bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
  }
  int place_of(Cell cell) const { return cell.row * columns_ + cell.column; }
  Cell cell_at(int place) const { return {place % columns_, place / columns_}; }

  Value operator[](Cell cell) const { return values_[place_of(cell)]; }
  void set(Cell cell, Value value) { values_[place_of(cell)] = value; }

 private:
  int columns_;
  int rows_;
  std::vector<Value> values_;
};

}  // namespace feltwork::pieces
