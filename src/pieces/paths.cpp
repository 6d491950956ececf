#include "pieces/paths.h"

#include <algorithm>
#include <array>
#include <queue>

namespace feltwork::pieces {
namespace {

// The straight ones come first, so that a route zigzags only where that saves something.
constexpr std::array<Cell, 8> steps{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

bool is_a_squeeze(const Terrain& terrain, Cell from, Cell to) {
  return from.column != to.column && from.row != to.row && terrain[{from.column, to.row}] == blocked &&
         terrain[{to.column, from.row}] == blocked;
}

struct Search {
  Grid<int> costs;
  Grid<Cell> before;
  Cell last;  // the square at which it stopped
};

// Dijkstra's search. It goes on from a square only if `goes_on` says so, and stops at the first that `ends`
// it.
Search search(const Terrain& terrain, Cell from, int most, const auto& goes_on, const auto& ends) {
  Search found{
      {terrain.columns(), terrain.rows(), out_of_reach}, {terrain.columns(), terrain.rows(), from}, from};
  using Entry = std::pair<int, int>;  // a cost and a place
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  found.costs.set(from, 0);
  open.emplace(0, terrain.place_of(from));
  while (!open.empty()) {
    const int cost = open.top().first;
    const Cell here = terrain.cell_at(open.top().second);
    open.pop();
    if (ends(here)) {
      found.last = here;
      break;
    }
    if (cost > found.costs[here] || cost == most || (here != from && !goes_on(here))) {
      continue;
    }
    for (const Cell step : steps) {
      const Cell next{here.column + step.column, here.row + step.row};
      if (!terrain.contains(next) || terrain[next] == blocked || terrain[next] > most - cost ||
          cost + terrain[next] >= found.costs[next] || is_a_squeeze(terrain, here, next)) {
        continue;
      }
      found.costs.set(next, cost + terrain[next]);
      found.before.set(next, here);
      open.emplace(found.costs[next], terrain.place_of(next));
    }
  }
  return found;
}

Grid<bool> marked(const Terrain& terrain, std::span<const Cell> cells) {
  Grid<bool> marks{terrain.columns(), terrain.rows(), false};
  for (const Cell cell : cells) {
    marks.set(cell, true);
  }
  return marks;
}

}  // namespace

Grid<int> walking_costs(const Terrain& terrain, Cell from, int most, std::span<const Cell> halts) {
  const Grid<bool> halting = marked(terrain, halts);
  return search(
             terrain, from, most, [&](Cell cell) { return !halting[cell]; }, [](Cell) { return false; })
      .costs;
}

std::vector<Cell> route(Terrain terrain, Cell from, std::span<const Cell> goals) {
  for (const Cell goal : goals) {
    terrain.set(goal, terrain[goal] == blocked ? 1 : terrain[goal]);
  }
  const Grid<bool> wanted = marked(terrain, goals);
  const Search found =
      search(terrain, from, out_of_reach, [](Cell) { return true; }, [&](Cell cell) { return wanted[cell]; });
  std::vector<Cell> cells;
  for (Cell cell = found.last; cell != from; cell = found.before[cell]) {
    cells.push_back(cell);
  }
  std::ranges::reverse(cells);
  return cells;
}

}  // namespace feltwork::pieces
