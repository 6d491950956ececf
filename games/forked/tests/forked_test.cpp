// The rules of Forked!, with the twin in the robot's place.
#include <gmock/gmock.h>

#include "tests/arena/arena_table.h"

namespace feltwork::tests {
namespace {

void place(ArenaTable& table, const std::string& name, int x, int y, int angle) {
  table.command(ArenaTable::owner, "place",
                {{"body", table.id("body:" + name)}, {"x", x}, {"y", y}, {"angle", angle}});
}

TEST(Forked, TwoBotsScoreAndTheFasterGetsThePoint) {
  ArenaTable table{{{"game", "forked"}, {"seats", 2}, {"options", {{"rounds", 1}}}}};
  table.drivers.bots = 0b11;
  table.answer(0, "ready");
  table.answer(1, "ready");
  ASSERT_TRUE(table.run_until(30, [&] { return table.position() == "over"; }));
  const int first = table.node("player[0]").count("best"_n);
  const int second = table.node("player[1]").count("best"_n);
  EXPECT_GT(std::min(first, second), 3000);
  EXPECT_EQ(table.game().result(), world::only(first <= second ? 0 : 1));
}

TEST(Forked, ABotPicksUpACrateHoweverItLies) {
  rules::Generator whim{"crates"};
  for (int round = 0; round < 8; ++round) {
    ArenaTable table{{{"game", "forked"}, {"options", {{"mode", 1}, {"rounds", 1}}}}};
    place(table, "load", -380 + static_cast<int>(whim.below(160)), -static_cast<int>(whim.below(120)),
          static_cast<int>(whim.below(50)) - 25);
    table.drivers.bots = 1;
    table.answer(0, "ready");
    EXPECT_TRUE(table.run_until(45, [&] { return table.position() == "over"; })) << round;
  }
}

TEST(Forked, ACrateThatIsOnlyPushedBetweenThePostsIsNoGoal) {
  ArenaTable table{{{"game", "forked"}}};
  place(table, "load", -350, 50, 0);
  place(table, "posts", -350, -80, 0);
  table.answer(0, "ready");
  table.drivers.controls[0] = {1};
  table.run(6);
  EXPECT_GT(table.spot("load").y, 100);
  EXPECT_EQ(table.position(), "task");
  table.answer(0, "give_up");
  EXPECT_EQ(table.position(), "build");
  EXPECT_EQ(table.node("player").count("score"_n), 0);
}

TEST(Forked, APlayerWhoseCrateAndPostsWereTakenAwayGetsNewOnes) {
  ArenaTable table{{{"game", "forked"}, {"options", {{"rounds", 1}}}}};
  for (const char* name : {"body:load", "body:posts"}) {
    table.command(ArenaTable::owner, "remove", {{"body", table.id(name)}});
  }
  table.drivers.bots = 1;
  table.answer(0, "ready");
  EXPECT_TRUE(table.run_until(40, [&] { return table.position() == "over"; }));
}

}  // namespace
}  // namespace feltwork::tests
