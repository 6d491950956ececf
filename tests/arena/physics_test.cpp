// Virtual things, with the bundled games' models.
#include <gmock/gmock.h>

#include "tests/arena/arena_table.h"

namespace feltwork::tests {
namespace {

using arena::Spot;

const std::string car = R"(<body model="car" name="car" seat="0" y="250"/>)";
const std::string forklift = R"(<body model="forklift" name="forklift" seat="0" y="250"/>)";

double apart(const Spot& one, const Spot& other) {
  return std::hypot(one.x - other.x, one.y - other.y, one.z - other.z);
}

int count_of(const ArenaTable& table, world::Name verb) {
  return std::ranges::count(table.happenings, verb, &rules::Action::verb);
}

TEST(Arena, AWallOfCratesFiveHighStandsForAMinuteAndFallsAsleep) {
  ArenaTable table{{{"game", "forked"}, {"options", {{"mode", 2}}}}};
  table.run(60);
  ASSERT_EQ(table.bodies("crate").size(), 16);
  for (const world::NodeId crate : table.bodies("crate")) {
    EXPECT_LT(apart(table.spot(crate), arena::spot_of(table.game().tree()[crate])), 1) << crate;
  }
  EXPECT_TRUE(table.arena->is_asleep());
  EXPECT_EQ(count_of(table, "rested"_n), 1);
}

TEST(Arena, AWallOfCratesStandsEvenWhenItIsKeptAwake) {
  ArenaTable table{{{"game", "forked"}, {"options", {{"mode", 2}}}}};
  const world::NodeId top = table.bodies("crate").back();
  const Spot start = table.spot(top);
  table.run(60, [&] { table.arena->show(table.game(), {{"pushed"_n, {{"body"_n, top}}}}); });
  EXPECT_FALSE(table.arena->is_asleep());
  EXPECT_LT(apart(table.spot(top), start), 8);
}

TEST(Arena, TheSameControlsAtTheSameTicksGiveTheSameHash) {
  const auto hash_after = [](int nudged_tick) {
    ArenaTable table{{{"game", "racing"}, {"seats", 4}, {"options", {{"mode", 2}}}}};
    rules::Generator whim{"controls"};
    table.drivers.bots = 0b1100;
    table.run(12, [&] {
      if (table.arena->tick() % 20 == 0) {
        table.drivers.controls[whim.below(2)] = {whim.below(4) / 2.0 - 0.5, whim.below(5) / 2.0 - 1};
      }
      table.drivers.controls[0].throttle =
          table.arena->tick() == nudged_tick ? -1 : table.drivers.controls[0].throttle;
    });
    return arena::hash(table.snapshot);
  };
  EXPECT_EQ(hash_after(-1), hash_after(-1));
  EXPECT_NE(hash_after(-1), hash_after(300));
}

TEST(Arena, AsManyThingsAsItHoldsCanBeHeapedOnOneSpot) {
  const ArenaGame game{"forked", R"(<body model="crate" copies="400"/>)"};
  ArenaTable table{game};
  table.run(0.1);
  for (const arena::PartPose& each : table.snapshot.poses) {
    EXPECT_LT(apart(each.pose.spot(), {}), 600);
  }
}

TEST(Car, GoesAheadTurnsToTheRightBrakesAndBacks) {
  const ArenaGame game{"racing", car};
  ArenaTable table{game};
  table.drivers.controls[0] = {1};
  table.run(1);
  EXPECT_NEAR(table.spot("car").x, 0, 2);
  EXPECT_THAT(table.spot("car").y, testing::AllOf(testing::Gt(30), testing::Lt(150)));
  table.drivers.controls[0] = {1, 1};
  table.run(0.4);
  EXPECT_GT(table.spot("car").x, 50);
  EXPECT_LT(table.spot("car").radians, -0.8);
  table.drivers.controls[0] = {-1};
  const Spot braking = table.spot("car");
  table.run(1.2);
  EXPECT_LT(braking.inward(table.spot("car").place()).y, -50);
  table.drivers.controls[0] = {};
  table.run(4);
  EXPECT_TRUE(table.arena->is_asleep());
  EXPECT_NEAR(table.spot("car").z, 0, 0.5);
  EXPECT_NEAR(table.spot("car", 1).z, 8, 0.5);
}

TEST(Car, StaysOnItsWheelsAndOnTheTableHoweverItIsDriven) {
  ArenaTable table{{{"game", "racing"}, {"seats", 4}, {"options", {{"mode", 2}}}}};
  rules::Generator whim{"wild"};
  table.run(40, [&] {
    if (table.arena->tick() % 10 == 0) {
      table.drivers.controls[whim.below(4)] = {whim.below(5) == 0 ? -1.0 : 1.0, whim.below(3) - 1.0};
    }
    for (const arena::PartPose& each : table.snapshot.poses) {
      const auto [x, y, z] = each.pose.place;
      ASSERT_TRUE(std::abs(x) < 510 && std::abs(y) < 360 && z > -10 && z < 300)
          << each.body << ' ' << each.part;
    }
  });
  table.drivers.controls = {};
  table.run(4);
  for (const world::NodeId each : table.bodies("car")) {
    const auto [x, y, z, w] = table.part(each).pose.turn;
    EXPECT_GT(1 - 2 * (x * x + y * y), 0.6) << each;
  }
}

TEST(Car, TipsASeeSawAndScattersAPile) {
  const ArenaGame game{
      "racing",
      car + R"(<body model="seesaw" name="seesaw" y="50"/><body model="boxes" name="pile" y="-200"/>)"};
  ArenaTable table{game};
  table.run(2);
  const auto tilt = [&] { return table.part(table.id("body:seesaw"), 1).pose.turn[0]; };
  const Spot top = table.spot("pile", 6);
  EXPECT_GT(tilt(), 0.05);
  table.drivers.controls[0] = {0.6};
  EXPECT_TRUE(table.run_until(3, [&] { return tilt() < -0.05; }));
  table.drivers.controls[0] = {1};
  table.run(2);
  EXPECT_LT(table.spot("pile", 6).z, top.z - 20);
}

TEST(Car, AShotStrikesAnotherUnlessARealBoxIsInTheWay) {
  const ArenaGame game{
      "racing", R"(<body model="car" seat="0" y="250" armed="1"/><body model="car" seat="1" y="-200"/>)",
      R"x(<SHOT arg0="CAR" arg1="BY" action="(UPDATE+ [SEAT (BY seat)] score 1)"/>)x"};
  ArenaTable table{game, 2};
  table.drivers.controls = {{{.fire = 1}, {.fire = 1}}};
  table.run(1);
  EXPECT_EQ(table.node("player[0]").count("score"_n), 2);
  EXPECT_EQ(table.node("player[1]").count("score"_n), 0);
  table.command(ArenaTable::owner, "place",
                {{"model", "box"}, {"x", 0}, {"y", 0}, {"width", 80}, {"depth", 5}, {"height", 50}});
  table.run(0.7);
  const int before = table.node("player[0]").count("score"_n);
  table.run(3);
  EXPECT_EQ(table.node("player[0]").count("score"_n), before);
}

TEST(Proxy, ANewOneRisesUnderWhatIsThereAndADraggedOneSweepsItAlong) {
  const ArenaGame game{"forked", R"(<body model="crate" name="crate"/>)"};
  ArenaTable table{game};
  table.run(3);
  table.command(ArenaTable::owner, "place",
                {{"model", "box"}, {"x", 0}, {"y", 0}, {"width", 100}, {"depth", 100}, {"height", 50}});
  table.run(2);
  EXPECT_NEAR(table.spot("crate").z, 50, 1);
  const world::NodeId box = table.bodies("box").at(0);
  table.command(ArenaTable::owner, "place", {{"body", box}, {"x", 300}, {"y", 0}});
  Spot last = table.spot(box);
  table.run(2, [&] {
    EXPECT_LE(apart(std::exchange(last, table.spot(box)), table.spot(box)), 401 * arena::tick_s);
  });
  EXPECT_NEAR(table.spot(box).x, 300, 0.1);
  EXPECT_NEAR(table.spot("crate").x, 300, 5);
  table.command(ArenaTable::owner, "remove", {{"body", box}});
  table.run(2);
  EXPECT_NEAR(table.spot("crate").z, 0, 1);
}

TEST(Forklift, SlowsUnderALoad) {
  const auto travel = [](const std::string& load) {
    const ArenaGame game{"forked", forklift + load};
    ArenaTable table{game};
    table.drivers.controls[0] = {.lift = 1};
    table.run(1);
    table.drivers.controls[0] = {1};
    table.run(2);
    return table.spot("forklift").y + 250;
  };
  const double free = travel("");
  EXPECT_GT(free, 250);
  EXPECT_THAT(travel(R"(<body model="crate" y="140"/>)") / free,
              testing::AllOf(testing::Gt(0.6), testing::Lt(0.9)));
}

TEST(Forklift, StopsAtAVirtualWallAndCanBackAway) {
  const ArenaGame game{"forked", forklift + R"(<body model="wall" y="-50"/>)"};
  ArenaTable table{game};
  table.drivers.controls[0] = {1};
  table.run(4);
  constexpr double touching = 50 - 12 - 136;
  EXPECT_THAT(table.spot("forklift").y, testing::AllOf(testing::Gt(touching - 6), testing::Lt(touching + 1)));
  table.drivers.controls[0] = {-1};
  table.run(1);
  EXPECT_LT(table.spot("forklift").y, touching - 100);
}

TEST(Forklift, ARealOneObeysNobodyWhoIsElsewhere) {
  ArenaTable table{{{"game", "forked"}}};
  table.drivers = {.controls{{{1}}}, .has_robot = true};
  table.run(0.1);
  EXPECT_GT(table.arena->motors().left, 0.5);
  table.drivers.afar = 1;
  table.run(0.1);
  EXPECT_EQ(table.arena->motors(), arena::Motors{});
}

TEST(Forklift, DoesNotCrushACrateThroughAWall) {
  const ArenaGame game{
      "forked", forklift + R"(<body model="crate" name="crate" y="60"/><body model="wall" y="-100"/>)"};
  ArenaTable table{game};
  table.drivers.controls[0] = {1};
  Spot last = table.spot("crate");
  table.run(10, [&] {
    ASSERT_LT(apart(std::exchange(last, table.spot("crate")), table.spot("crate")), 300 * arena::tick_s);
  });
  EXPECT_NEAR(table.spot("crate").y, 100 - 12 - 28, 3);
  EXPECT_NEAR(table.spot("crate").y - table.spot("forklift").y, 80 + 28, 4);
}

TEST(Forklift, StacksOneCrateOnAnotherAndTopplesAWall) {
  const ArenaGame game{
      "forked",
      forklift + R"(<body model="crate" name="top" y="140"/><body model="crate" name="base" y="0"/>)"};
  ArenaTable table{game};
  const auto drive = [&](arena::Controls controls, const std::function<bool()>& until) {
    table.drivers.controls[0] = controls;
    EXPECT_TRUE(table.run_until(8, until));
    table.drivers.controls[0] = {};
    table.run(0.4);
  };
  drive({.lift = 1}, [&] { return table.spot("top").z > 62; });
  drive({0.4}, [&] { return table.spot("top").y > -4; });
  drive({.lift = -0.4}, [&] { return table.spot("forklift", 1).z < 60; });
  drive({-1}, [&] { return table.spot("forklift").y < -230; });
  EXPECT_NEAR(table.spot("top").z, 56, 1);
  drive({.lift = -1}, [&] { return table.spot("forklift", 1).z < 1; });
  drive({.throttle = 1, .steer = 0.12}, [&] { return table.spot("forklift").y > -130; });
  drive({.steer = -1, .lift = 1}, [&] { return table.spot("top").z < 40; });
}

}  // namespace
}  // namespace feltwork::tests
