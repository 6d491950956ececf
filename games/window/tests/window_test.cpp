// The rules of Window, and that a shot hits only what its player can see.
#include <gmock/gmock.h>

#include "arena/pane.h"
#include "tests/arena/arena_table.h"

namespace feltwork::tests {
namespace {

class Window : public testing::Test {
 protected:
  void SetUp() override {
    table.answer(0, "ready");
    table.answer(1, "ready");
  }

  void reach_shooting() {
    ASSERT_TRUE(table.run_until(50, [&] { return table.position() == "countdown"; }));
    ASSERT_TRUE(table.run_until(4, [&] { return table.position() == "shooting"; }));
  }

  void fire(arena::Controls controls, world::Seat seat = 0) {
    controls.fire = 1;
    table.drivers.controls[seat] = controls;
    table.run(0.05);
    table.drivers.controls[seat] = {};
    table.run(0.4);
  }

  // At a point so far to the right of a target's middle, and above it.
  void shoot(world::NodeId target, const arena::Controls& lean, arena::Point off = {}, world::Seat seat = 0) {
    const arena::Spot spot = table.spot(target);
    fire(arena::pane_in(table.game().tree())->aimed_at({spot.x + off.x, spot.y, spot.z + 25 + off.y}, lean),
         seat);
  }

  bool is_down(world::NodeId target) const { return table.game().tree()[target].count("down"_n) != 0; }
  int score(int seat = 0) const {
    return table.node("player[" + std::to_string(seat) + "]").count("score"_n);
  }

  ArenaTable table{json::object{{"game", "window"}, {"seats", 2}}};
};

TEST_F(Window, InEachRoundEveryBullseyeIsSafeFromTheMiddleAndFallsAfterLeaning) {
  for (int round = 1; round <= 3; ++round) {
    reach_shooting();
    const std::vector<world::NodeId> hidden = table.bodies("star");
    ASSERT_EQ(hidden.size(), 6);
    for (const world::NodeId target : hidden) {
      for (const arena::Point off : {arena::Point{0, 0}, {-20, 0}, {20, 0}, {0, -17}, {0, 22}}) {
        shoot(target, {}, off);
      }
    }
    EXPECT_EQ(std::ranges::count_if(hidden, [&](world::NodeId each) { return is_down(each); }), 0) << round;
    const int before = score();
    for (const world::NodeId target : hidden) {
      const double inwards = table.spot(target).x > 0 ? 0.3 : -0.3;
      shoot(target, round == 2 ? arena::Controls{.lean_y = table.spot(target).z > 300 ? -0.3 : 0.3}
                               : arena::Controls{.lean_x = inwards});
      EXPECT_TRUE(is_down(target)) << round << " at " << table.spot(target).x;
    }
    EXPECT_GE(score() - before, 18);
  }
}

// The eye is 600 mm before the pane and 230 up. An apple's middle is 110 mm before the pane, 112 to the side
// and 124 up. So it is seen 600 / 490 as far from the middle: 137 mm to the side and 130 down, of a width of
// 400.
TEST_F(Window, AnAppleInFrontOfTheGlassIsHitWhereItIsSeenAndScoresOnceForItsShooter) {
  const arena::Controls at_apple{.aim_x = 137.0 / 400, .aim_y = -130.0 / 400};
  fire(at_apple, 1);
  EXPECT_EQ(score(1), 0) << "nobody is armed in the countdown";
  reach_shooting();
  fire({.lean_x = 0.4, .aim_x = at_apple.aim_x, .aim_y = at_apple.aim_y}, 1);
  EXPECT_FALSE(is_down(table.bodies("apple")[1])) << "from the side it is seen elsewhere";
  const int before = score(1);
  fire(at_apple, 1);
  table.run(2);
  EXPECT_TRUE(is_down(table.bodies("apple")[1]));
  EXPECT_EQ(score(1) - before, 1);
  EXPECT_EQ(score(0), 0);
  EXPECT_NEAR(table.spot(table.bodies("sight")[1]).x, 137, 1);
}

TEST_F(Window, NobodyLeansFurtherThanTheLimit) {
  const arena::Sightline line =
      arena::pane_in(table.game().tree())->sightline({.lean_x = 1, .lean_y = -1, .lean_z = -1});
  EXPECT_THAT(line.eye, testing::Pointwise(testing::DoubleNear(1e-9), {300.0, -520.0, 20.0}));
}

TEST_F(Window, BotsLeanToFindTheBullseyesAndTheHigherScoreWins) {
  table.drivers.bots = 0b11;
  ASSERT_TRUE(table.run_until(140, [&] { return table.position() == "over"; }));
  EXPECT_GT(score(0) + score(1), 50) << "the open targets are worth 18";
  EXPECT_TRUE(world::includes(*table.game().result(), score(0) > score(1) ? 0 : 1));
}

}  // namespace
}  // namespace feltwork::tests
