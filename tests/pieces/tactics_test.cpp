// Paths and lines of sight against slow, plain twins, and as DHG calls them.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "pieces/paths.h"
#include "pieces/sight.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using pieces::blocked;
using pieces::Cell;
using pieces::Grid;
using pieces::out_of_reach;
using pieces::Sight;
using pieces::Terrain;

int any_below(int limit) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

Terrain any_terrain() {
  const int columns = 1 + any_below(9);
  Terrain terrain{columns, 1 + any_below(9), 1};
  for (int place = 0; place < terrain.size(); ++place) {
    terrain.set(terrain.cell_at(place), any_below(4));
  }
  return terrain;
}

std::vector<Cell> any_cells(const Terrain& terrain, int count) {
  std::vector<Cell> cells(count);
  std::ranges::generate(cells, [&] { return terrain.cell_at(any_below(terrain.size())); });
  return cells;
}

bool is_a_step(const Terrain& terrain, Cell from, Cell to) {
  const int across = std::abs(from.column - to.column);
  const int down = std::abs(from.row - to.row);
  const bool has_room = across + down == 1 || terrain[{from.column, to.row}] != blocked ||
                        terrain[{to.column, from.row}] != blocked;
  return std::max(across, down) == 1 && terrain[to] != blocked && has_room;
}

// Tries every pair of squares until nothing gets cheaper.
Grid<int> plain_costs(const Terrain& terrain, Cell start, int most, const std::vector<Cell>& halts) {
  Grid<int> costs{terrain.columns(), terrain.rows(), out_of_reach};
  costs.set(start, 0);
  for (bool cheaper = true; std::exchange(cheaper, false);) {
    for (int pair = 0; pair < terrain.size() * terrain.size(); ++pair) {
      const Cell from = terrain.cell_at(pair / terrain.size());
      const Cell to = terrain.cell_at(pair % terrain.size());
      const bool goes_on =
          costs[from] != out_of_reach && (from == start || std::ranges::count(halts, from) == 0);
      if (goes_on && is_a_step(terrain, from, to) &&
          costs[from] + terrain[to] < std::min(costs[to], most + 1)) {
        costs.set(to, costs[from] + terrain[to]);
        cheaper = true;
      }
    }
  }
  return costs;
}

RC_GTEST_PROP(Paths, CostWhatThePlainTwinFinds, ()) {
  const Terrain terrain = any_terrain();
  const Cell from = any_cells(terrain, 1)[0];
  const std::vector<Cell> halts = any_cells(terrain, any_below(8));
  const int most = any_below(15);
  const Grid<int> fast = pieces::walking_costs(terrain, from, most, halts);
  const Grid<int> plain = plain_costs(terrain, from, most, halts);
  for (int place = 0; place < terrain.size(); ++place) {
    RC_ASSERT(fast[terrain.cell_at(place)] == plain[terrain.cell_at(place)]);
  }
}

RC_GTEST_PROP(Paths, RoutesAreWalksAsCheapAsAnyToAGoal, ()) {
  Terrain terrain = any_terrain();
  Cell here = any_cells(terrain, 1)[0];
  const std::vector<Cell> goals = any_cells(terrain, 1 + any_below(3));
  const std::vector<Cell> route = pieces::route(terrain, here, goals);
  for (const Cell goal : goals) {
    terrain.set(goal, std::max(terrain[goal], 1));
  }
  const Grid<int> plain = plain_costs(terrain, here, 1000, {});
  const int least = plain[std::ranges::min(goals, {}, [&](Cell goal) { return plain[goal]; })];
  int cost = 0;
  for (const Cell next : route) {
    RC_ASSERT(is_a_step(terrain, std::exchange(here, next), next));
    cost += terrain[next];
  }
  RC_ASSERT(cost == (least == out_of_reach ? 0 : least));
  RC_ASSERT(least == out_of_reach || std::ranges::count(goals, here) > 0);
}

// Looks at each obstacle by itself: on which sides of the line its four corners lie.
Sight plain_sight(const Grid<bool>& obstacles, Cell from, Cell to) {
  std::vector<Cell> touched;  // corners, in half squares
  for (int place = 0; place < obstacles.size(); ++place) {
    const Cell at = obstacles.cell_at(place);
    const bool is_between = (at.column - from.column) * (at.column - to.column) <= 0 &&
                            (at.row - from.row) * (at.row - to.row) <= 0;
    if (!obstacles[at] || at == from || at == to || !is_between) {
      continue;
    }
    std::vector<int> sides;
    for (const Cell half : {Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}}) {
      const Cell corner{2 * at.column + half.column, 2 * at.row + half.row};
      sides.push_back((corner.column - 2 * from.column) * (to.row - from.row) -
                      (corner.row - 2 * from.row) * (to.column - from.column));
      if (sides.back() == 0) {
        touched.push_back(corner);
      }
    }
    if (std::ranges::min(sides) < 0 && std::ranges::max(sides) > 0) {
      return Sight::barred;
    }
  }
  if (std::ranges::any_of(touched, [&](Cell corner) { return std::ranges::count(touched, corner) > 1; })) {
    return Sight::barred;
  }
  return touched.empty() ? Sight::clear : Sight::grazed;
}

RC_GTEST_PROP(LinesOfSight, AreThoseOfThePlainTwinAndTheSameBothWays, ()) {
  const Terrain terrain = any_terrain();
  Grid<bool> walls{terrain.columns(), terrain.rows(), false};
  for (int place = 0; place < terrain.size(); ++place) {
    walls.set(terrain.cell_at(place), terrain[terrain.cell_at(place)] == blocked);
  }
  const Cell from = any_cells(terrain, 1)[0];
  for (int place = 0; place < terrain.size(); ++place) {
    const Cell to = terrain.cell_at(place);
    RC_ASSERT(pieces::sight_between(walls, from, to) == plain_sight(walls, from, to));
    RC_ASSERT(pieces::sight_between(walls, from, to) == pieces::sight_between(walls, to, from));
  }
}

// A pawn at the top left of three by two, with a wall on its right.
std::string on_a_yard(const std::string& code) {
  return value_of(code,
                  R"x(<objects><board name="yard" columns="3" rows="2"><piece name="pawn" column="0" row="0"/>
    <square name="wall" column="1" row="0"/><square name="gate" column="1" row="1"/>
    <square name="nook" column="2" row="0"/></board><board name="far" columns="1" rows="1"/></objects>
    <NAMED arg0="SQUARES" list="[MAP AT SQUARES [CAT (AT column) '/' (AT row)]]"/>)x");
}

TEST(Tactics, WalkInDhg) {
  EXPECT_EQ(on_a_yard("(NAMED [REACH PAWN 1])"), "1/0 0/1 1/1");
  EXPECT_EQ(on_a_yard("(NAMED [REACH PAWN 2 WALL])"), "2/0 0/1 1/1 2/1");
  EXPECT_EQ(on_a_yard("(NAMED [REACH PAWN 2 WALL GATE])"), "0/1 1/1");
  EXPECT_EQ(on_a_yard("(NAMED [REACH PAWN 2 WALL [LIST GATE GATE]])"), "0/1");
  EXPECT_EQ(on_a_yard("(NAMED [REACH PAWN 9 WALL '' GATE])"), "0/1 1/1");
  EXPECT_EQ(on_a_yard("(NAMED [REACH PAWN -1])"), "");
  EXPECT_EQ(on_a_yard("(NAMED [ROUTE NOOK PAWN [LIST WALL PAWN]])"), "1/1 0/0");
  EXPECT_EQ(on_a_yard("(NAMED [ROUTE NOOK PAWN [LIST WALL GATE]])"), "");
}

TEST(Tactics, LookInDhg) {
  EXPECT_EQ(on_a_yard("[CAT [SEES PAWN NOOK WALL] [SEES PAWN GATE WALL]]"), "01");
  EXPECT_EQ(on_a_yard("[CAT [COVERED PAWN GATE WALL] [COVERED PAWN GATE NOOK]]"), "10");
  EXPECT_EQ(on_a_yard("(NAMED [IN_SIGHT PAWN WALL])"), "1/0 0/1 1/1");
}

TEST(Tactics, RefuseWhatIsNotOnTheSameBoard) {
  EXPECT_THAT(fault_of([] { on_a_yard("[SEES PAWN [FIRST FAR] WALL]"); }),
              testing::HasSubstr("another board"));
  EXPECT_THAT(fault_of([] { on_a_yard("[REACH PAWN 1 TURN]"); }), testing::HasSubstr("not a square"));
}

}  // namespace
}  // namespace feltwork::tests
