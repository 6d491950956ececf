// The families of square markers: a grid of black and white cells within a black border one cell wide.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace feltwork::vision {

// The cells within the border by rows, the top left in the highest bit used. White is 1.
using Code = std::uint64_t;

struct Family {
  std::string_view name;
  int code_cells = 0;           // along one side
  std::span<const Code> codes;  // by id

  int bits() const { return code_cells * code_cells; }
  int cells() const { return code_cells + 2; }

  // Columns and rows count from the outer corner of the border.
  bool is_white(Code code, int column, int row) const {
    const bool inside = column >= 1 && row >= 1 && column <= code_cells && row <= code_cells;
    return inside && ((code >> (bits() - (row - 1) * code_cells - column)) & 1) != 0;
  }
};

std::span<const Family> families();
const Family& tag36h11();

// Null when there is no family of that name.
const Family* find_family(std::string_view name);

}  // namespace feltwork::vision
