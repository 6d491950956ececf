// The physics of a page.
#include <gmock/gmock.h>

#include "arena/page/flatland.h"
#include "tests/arena/drawn.h"

namespace feltwork::tests {
namespace {

class Chance {
 public:
  explicit Chance(int seed) : generator_{std::to_string(seed)} {}

  double between(double least, double most) { return least + (most - least) * generator_.below(1001) / 1000; }
  Point point(double reach) { return {between(-reach, reach), between(-reach, reach)}; }

 private:
  rules::Generator generator_;
};

// Two fingers throw shapes about as hard as they can, while the tilt swings.
void fling_about(PageTable& table, Chance& chance, std::array<int, 2> shapes,
                 const std::function<void()>& check) {
  for (int fling = 0; fling < 14 && !testing::Test::HasFailure(); ++fling) {
    for (const world::Seat seat : {0, 1}) {
      table.hold(shapes[seat], chance.point(150), seat);
      table.drivers.controls[seat].grip *= chance.between(0, 1) < 0.75 ? 1 : 0;
    }
    table.drivers.controls[0].tilt_x = chance.between(-1, 1);
    table.drivers.controls[0].tilt_y = chance.between(-1, 1);
    table.run(chance.between(0.05, 0.5), check);
  }
}

TEST(Page, BlackStaysAndColourFallsToTheRimAndThenAllSleeps) {
  PageTable table;
  table.lay(level_of({black({bar({-100, 0}, {-20, 0}, 2)}), red({bar({40, 50}, {80, 50}, 20)})}));
  EXPECT_TRUE(table.run_until(4, [&] { return table.arena->is_asleep(); }));
  EXPECT_LT(length(table.place(0) - Point{-60, 0}), 0.01);
  EXPECT_LT(length(table.place(1) - Point{60, -140}), 1);
  EXPECT_EQ(table.happenings.back().verb, "rested"_n);
}

TEST(Page, AWobblyCircleRollsDownAGentleSlopeOnWhichASquareStays) {
  PageTable table;
  table.lay(level_of({black({bar({-150, 10}, {150, -10}, 2)}), red({round_ring({-60, 18}, 12, 0.08)}),
                      red({bar({-120, 19}, {-100, 19}, 20)})}));
  table.run(4);
  EXPECT_GT(table.place(1).x, 60);
  EXPECT_NEAR(table.place(2).x, -110, 3);
}

TEST(Page, ABallInAHoopRollsAlongInsideIt) {
  PageTable table;
  table.lay(level_of({red({round_ring({-80, -100}, 40, 0.04), round_ring({-80, -100}, 37, 0.04)}),
                      red({round_ring({-80, -90}, 8)})}));
  table.run(2);
  EXPECT_LT(table.place(1).y, -130);
  table.drivers.controls[0] = {.tilt_x = 0.3, .tilt_y = -0.9};
  table.run(3);
  EXPECT_GT(table.place(0).x, 90);
  EXPECT_LT(length(table.place(1) - table.place(0)), 32);
}

TEST(Page, ShapesThatOverlapAsDrawnNeitherFlyNorStick) {
  for (const double overlap : {0.0, 0.5, 2.0}) {
    PageTable table;
    table.lay(level_of(
        {black({bar({-150, 0}, {150, 0}, 2)}), red({round_ring({-100, 16 - overlap}, 15, 0.05)}),
         red({bar({-20, 11 - overlap}, {0, 11 - overlap}, 20)}), red({bar({-overlap, 11}, {20, 11}, 20)}),
         black({bar({80, 30}, {80, 90}, 2)}), black({bar({112 - overlap, 30}, {112 - overlap, 90}, 2)}),
         red({round_ring({96 - overlap / 2, 60}, 15)})}));
    table.run(1, [&] {
      for (const int shape : {1, 2, 3}) {
        ASSERT_THAT(table.place(shape).y, testing::AllOf(testing::Gt(7), testing::Lt(19))) << overlap;
      }
    });
    EXPECT_LT(table.place(6).y, 20) << overlap;
    table.drivers.controls[0] = {.tilt_y = 1};
    table.run(1.5);
    EXPECT_GT(std::min({table.place(1).y, table.place(2).y, table.place(3).y}), 120) << overlap;
  }
}

TEST(Page, AllWhoTiltHaveAnEqualSay) {
  PageTable table{3};
  table.drivers.controls[0] = {.tilt_x = 1};
  table.drivers.controls[2] = {.tilt_y = 1};
  table.run(0.5);
  EXPECT_LT(length(table.spot(table.id("page")).place() - Point{5, 5}), 0.1);
}

TEST(Page, AFingerFlingsAShapeAndEveryoneSeesIt) {
  PageTable table{2};
  table.lay(level_of({red({round_ring({-120, -140}, 9)})}));
  Point finger{-120, -140};
  table.run(0.2, [&] { table.hold(0, finger = finger + Point{4, 8}, 1); });
  ASSERT_EQ(table.snapshot.shots.size(), 1);
  EXPECT_EQ(table.snapshot.shots[0].id, 1);
  EXPECT_NEAR(table.snapshot.shots[0].place[1], finger.y, 0.01);
  table.drivers = {};
  table.run(0.4);
  EXPECT_GT(table.place(0).y, finger.y + 60);
  EXPECT_TRUE(table.snapshot.shots.empty());
}

TEST(Page, ATapPinsAShapeWhereItIsAndFreesABlackOne) {
  PageTable table;
  table.lay(level_of({black({bar({-100, 0}, {-20, 0}, 2)}), red({round_ring({60, 100}, 9)})}));
  table.run(0.3);
  const Point caught = table.place(1);
  for (const int shape : {0, 1}) {
    table.command(PageTable::person(0), "flip", {{"shape", table.shape(shape)}});
  }
  table.run(2);
  EXPECT_LT(table.place(0).y, -145);
  EXPECT_LT(caught.y, 80);
  EXPECT_LT(length(table.place(1) - caught), 0.01);
}

TEST(Page, NoBallPassesAThinFixedLineHoweverItIsFlungOrCrushed) {
  for (int seed = 0; seed < 25; ++seed) {
    Chance chance{seed};
    const double slope = chance.between(-0.3, 0.3);
    PageTable table{2};
    table.lay(
        level_of({black({bar({-150, -150 * slope}, {150, 150 * slope}, chance.between(0.2, 1.5))}),
                  red({round_ring({-40, 80}, chance.between(1, 8))}), red({bar({0, 90}, {70, 90}, 70)})}));
    fling_about(table, chance, {1, 2}, [&] {
      ASSERT_GT(table.place(1).y, slope * table.place(1).x) << "seed " << seed;
      ASSERT_LT(std::max(std::abs(table.place(1).x), table.place(1).y), 150) << "seed " << seed;
    });
  }
}

TEST(Page, NoBallLeavesAThinMovableBoxHoweverBothAreFlung) {
  for (int seed = 0; seed < 25; ++seed) {
    Chance chance{seed};
    const double half = chance.between(15, 60);
    const double outer = half + chance.between(0.2, 1.5);
    PageTable table{2};
    table.lay(level_of({red({bar({-outer, 0}, {outer, 0}, 2 * outer), bar({-half, 0}, {half, 0}, 2 * half)}),
                        red({round_ring({}, chance.between(1, 6))})}));
    fling_about(table, chance, {0, 1}, [&] {
      const Point within = table.spot_of(0).inward(table.place(1));
      ASSERT_LT(std::max(std::abs(within.x), std::abs(within.y)), half + 0.1) << "seed " << seed;
    });
  }
}

// Box2D sweeps nothing against a movable shape here, so this is the guard's work alone.
TEST(Page, NoBallPassesAThinMovableLineOnACrowdedPage) {
  constexpr int balls = 20;
  Chance chance{1};
  std::vector shapes{red({bar({-140, -60}, {140, -60}, 0.3)}), black({bar({-150, -62}, {-130, -62}, 3)}),
                     black({bar({130, -62}, {150, -62}, 3)})};
  for (int ball = 0; ball < balls; ++ball) {
    shapes.push_back(
        black({round_ring({12.0 * ball - 114, chance.between(60, 140)}, chance.between(0.8, 2))}));
  }
  for (int column = 0; column < 14; ++column) {
    for (const double y : {-138.0, -116.0, -94.0}) {
      shapes.push_back(red({round_ring({21.0 * column - 137, y}, 7.5, 0.35, 60)}));
    }
  }
  PageTable table;
  table.lay(level_of(shapes));
  table.run(0.5);
  for (int ball = 0; ball < balls; ++ball) {
    table.command(PageTable::owner, "flip", {{"shape", table.shape(3 + ball)}});
  }
  table.run(1);
  for (int ball = 0; ball < balls; ++ball) {
    EXPECT_THAT(table.place(3 + ball).y, testing::AllOf(testing::Gt(-60), testing::Lt(0))) << ball;
  }
}

TEST(Page, AnyRingsAtAllCanBeLaidAndStayOnThePage) {
  for (int seed = 0; seed < 40; ++seed) {
    Chance chance{seed};
    std::vector<arena::Shape> shapes;
    for (const double reach : {0.0, 0.1, 0.4, 3.0, 20.0, 60.0}) {
      const Point centre = chance.point(150);
      arena::Rings rings(1 + seed % 3);
      for (std::vector<int>& ring : rings) {
        std::vector<Point> points(3 + seed % 9);
        std::ranges::generate(points, [&] { return centre + chance.point(reach); });
        ring = ring_of(points);
      }
      shapes.push_back(red(rings));
    }
    PageTable table;
    table.lay(level_of(shapes));
    table.run(0.5);
    for (int shape = 0; shape < std::ssize(shapes); ++shape) {
      EXPECT_LT(length(table.place(shape)), 250) << "seed " << seed;
    }
  }
}

TEST(Page, InAHeapOfMorePiecesThanItCanMoveTheRestStayFixedAndSaySoButNotTheBall) {
  table::Level level = spiky_page(12, 60);
  level.drawing.ball = 142;
  PageTable table;
  table.lay(level);
  table.run(0.05);
  EXPECT_LT(table.place(0).y, 131);
  EXPECT_LT(table.place(142).y, -133);
  EXPECT_NEAR(table.place(143).y, -132, 0.01);
  EXPECT_EQ(table.spot_of(0).z, 0);
  EXPECT_EQ(table.spot_of(143).z, -1);
}

TEST(Page, AHeapThatIsTooMuchWorkMovesSlowly) {
  std::vector<std::size_t> substeps;
  const table::Level level = spiky_page(6, 80);
  const std::vector<arena::page::Cutout> cutouts = arena::page::cutouts_of(level.drawing);
  arena::page::Flatland land{level.drawing.size_mm(), cutouts};
  for (std::size_t shape = 0; shape < cutouts.size(); ++shape) {
    land.set_fixed(shape, false);
  }
  land.set_gravity({4000, -4000});
  while (substeps.size() < 90 && (substeps.empty() || substeps.back() == 3)) {
    substeps.emplace_back();
    land.step([&] { ++substeps.back(); });
  }
  EXPECT_EQ(substeps.front(), 3);
  EXPECT_LT(substeps.back(), 3);
}

TEST(Page, TheSameControlsGiveTheSamePoses) {
  const auto hash_after = [](int seed) {
    Chance chance{seed};
    PageTable table{2};
    table.lay(busy_page(9, 30));
    fling_about(table, chance, {0, 1}, [] {});
    return arena::hash(table.snapshot);
  };
  EXPECT_EQ(hash_after(1), hash_after(1));
  EXPECT_NE(hash_after(1), hash_after(2));
}

}  // namespace
}  // namespace feltwork::tests
