#include "pieces/sight.h"

#include <cstdlib>

namespace feltwork::pieces {

Sight sight_between(const Grid<bool>& obstacles, Cell from, Cell to) {
  const int across = std::abs(to.column - from.column);
  const int down = std::abs(to.row - from.row);
  const Cell way{to.column < from.column ? -1 : 1, to.row < from.row ? -1 : 1};
  Sight sight = Sight::clear;
  // Which edge the line leaves a square by: below 0 a side, above 0 the top or the foot, and at 0 the corner.
  int lean = down - across;
  for (Cell here = from; here != to;) {
    if (here != from && obstacles[here]) {
      return Sight::barred;
    }
    const Cell next{here.column + (lean <= 0 ? way.column : 0), here.row + (lean >= 0 ? way.row : 0)};
    if (lean == 0) {
      const bool one = obstacles[{here.column, next.row}];
      const bool other = obstacles[{next.column, here.row}];
      if (one && other) {
        return Sight::barred;
      }
      sight = one || other ? Sight::grazed : sight;
    }
    lean += (lean <= 0 ? 2 * down : 0) - (lean >= 0 ? 2 * across : 0);
    here = next;
  }
  return sight;
}

}  // namespace feltwork::pieces
