// Racing's rules, with the physics running and bots at the wheel.
#include <gmock/gmock.h>

#include "table/recording.h"
#include "tests/arena/drawn.h"
#include "vision/markers/mat.h"

namespace feltwork::tests {
namespace {

class Track : public ArenaTable {
 public:
  Track(int seats, const json::object& options)
      : ArenaTable{{{"game", "racing"}, {"seats", seats}, {"options", options}}} {
    drivers.bots = world::first_seats(seats);
  }

  // False if it was not over in that time.
  bool play_round(double seconds) {
    for (world::Seat seat = 0; seat < state.seat_count(); ++seat) {
      answer(seat, "ready");
    }
    return run_until(seconds, [&] { return position() == "build" || position() == "over"; });
  }

  // The page has the table's shape, at `page_scale` of its size.
  void draw(std::vector<arena::Shape> shapes, bool on_mat = false) {
    for (arena::Shape& shape : shapes) {
      for (std::vector<int>& ring : shape.rings) {
        for (std::size_t place = 1; place < ring.size(); place += 2) {
          ring[place] -= 450;
        }
      }
    }
    take(table::drawing_input(state, {{3000, 2100, std::move(shapes)}}, "", on_mat, owner));
  }

  bool is_walled(Point place) const {
    return std::ranges::any_of(bodies("ink"), [&](world::NodeId id) {
      const world::Node& wall = game().tree()[id];
      return std::ranges::any_of(arena::pieces_in(wall.text("pieces"_n)), [&](const vision::Ring& piece) {
        return vision::holds(piece, arena::spot_of(wall).inward(place));
      });
    });
  }

  std::vector<int> each(world::Name attribute) const {
    std::vector<int> values(state.seat_count());
    for (world::Seat seat = 0; seat < state.seat_count(); ++seat) {
      values[seat] = game().tree()[rules::player(game().tree(), seat)].count(attribute);
    }
    return values;
  }
};

using testing::Each;

constexpr double page_scale = 0.3;

arena::Shape line(Point from, Point to, double width) {
  return black({bar(page_scale * from, page_scale * to, page_scale * width)});
}

TEST(Racing, FourBotsFinishEveryRaceAndScoreByTheirPlaces) {
  Track track{4, {}};
  ASSERT_TRUE(track.play_round(70));
  EXPECT_THAT(track.each("score"_n), testing::UnorderedElementsAre(1, 2, 3, 4));
  EXPECT_THAT(track.each("lap"_n), Each(3));
  EXPECT_THAT(track.each("best"_n), Each(testing::AllOf(testing::Gt(5000), testing::Lt(12'000))));
  EXPECT_TRUE(track.play_round(70) && track.play_round(70));
  EXPECT_EQ(track.position(), "over");
}

TEST(Racing, CirclingThroughTheStartLineMakesNoLap) {
  Track track{1, {{"laps", 1}}};
  track.drivers = {};
  track.answer(0, "ready");
  for (const double throttle : {0.5, 0.5, 0.5, 0.5, -1.0, 0.5, -1.0, 0.5}) {
    track.drivers.controls[0] = {throttle};
    track.run(1);
  }
  EXPECT_GE(std::ranges::count(track.happenings, "enter"_n, &rules::Action::verb), 3);
  EXPECT_EQ(track.position(), "laps");
  EXPECT_THAT(track.each("best"_n), Each(0));
}

TEST(Racing, ACarIsPutBackAtTheLastGateThatItPassed) {
  Track track{1, {}};
  const world::NodeId gate = track.bodies("gate").at(0);
  track.answer(0, "ready");
  track.run(5.2);
  track.drivers = {};
  track.answer(0, "rescue");
  track.run(0.5);
  EXPECT_LT(length(track.spot("car").place() - track.spot(gate).place()), 2);
}

TEST(Racing, ATrackWithNoGatesGetsTwo) {
  Track track{1, {{"laps", 1}}};
  for (const char* model : {"start", "gate", "wall", "tree", "seesaw"}) {
    for (const world::NodeId body : track.bodies(model)) {
      track.command(Track::owner, "remove", {{"body", body}});
    }
  }
  EXPECT_TRUE(track.play_round(40));
  EXPECT_EQ(track.bodies("gate").size(), 2);
}

TEST(Racing, NoBestLapIsSetOnATrackOfOneGate) {
  Track track{1, {{"mode", 2}}};
  for (const world::NodeId gate : track.bodies("gate")) {
    track.command(Track::owner, "remove", {{"body", gate}});
  }
  track.run(10);
  EXPECT_GE(std::ranges::count(track.happenings, "enter"_n, &rules::Action::verb), 2);
  EXPECT_THAT(track.each("best"_n), Each(0));
}

TEST(Racing, ADuelWithNoHitsScoresNothing) {
  Track track{2, {{"mode", 1}}};
  track.drivers = {};
  ASSERT_TRUE(track.play_round(94));
  EXPECT_THAT(track.each("score"_n), Each(0));
}

TEST(Racing, TenHitsWinADuel) {
  Track track{3, {{"mode", 1}, {"rounds", 1}}};
  ASSERT_TRUE(track.play_round(90));
  const std::vector<int> hits = track.each("hits"_n);
  EXPECT_EQ(std::ranges::max(hits), 10);
  EXPECT_EQ(track.game().result(), world::only(std::ranges::max_element(hits) - hits.begin()));
}

TEST(Racing, ADrawnWallStopsACarUntilItIsRemovedAndIsThereAfterARestart) {
  Track track{1, {{"mode", 2}}};
  track.draw({line({150, -340}, {150, -150}, 1)});
  track.drivers = {};
  track.state = table::reopen({{}, track.records}, catalog()).state;
  track.arena = std::make_unique<arena::Arena>(track.game(), "seed");
  track.drivers.controls[0] = {1};
  track.run(3);
  EXPECT_NEAR(track.spot("car").x, 150 - 33, 6);
  track.command(Track::owner, "remove", {{"body", track.bodies("ink").at(0)}});
  track.run(1);
  EXPECT_GT(track.spot("car").x, 200);
  EXPECT_EQ(world::hash(table::replay(track.records, catalog()).game.tree()),
            world::hash(track.game().tree()));
}

TEST(Racing, WallsLeaveRoomForGatesAndCarsWhereverThoseAre) {
  Track track{4, {}};
  track.draw({line({-500, 0}, {500, 0}, 700)});
  const world::NodeId gate = track.bodies("gate").at(0);
  const Point before = arena::spot_of(track.game().tree()[gate]).place();
  EXPECT_FALSE(track.is_walled(before));
  EXPECT_TRUE(track.is_walled({300, 0}));
  track.command(Track::owner, "place", {{"body", gate}, {"x", 300}, {"y", 0}});
  EXPECT_TRUE(track.is_walled(before));
  EXPECT_FALSE(track.is_walled({300, 0}));
  for (world::Seat seat = 0; seat < 4; ++seat) {
    track.answer(seat, "ready");
  }
  track.run(2);
  for (const world::NodeId car : track.bodies("car")) {
    EXPECT_LT(length(track.spot(car).place() - arena::spot_of(track.game().tree()[car]).place()), 2);
    EXPECT_LT(track.spot(car).z, 5);
  }
}

TEST(Racing, TheMatsOwnPrintMakesNoWalls) {
  const vision::Box marker = vision::box_around(vision::mat_markers()[0].corners);
  const Point middle = marker.middle();
  const std::vector<arena::Shape> seen{line({marker.low.x, middle.y}, {marker.high.x, middle.y}, 30),
                                       line({-137, -90}, {-137, 90}, 2),  // the frame
                                       line({-70, 38}, {70, 38}, 20),     // the panel, beyond a sheet's edge
                                       line({-120, -30}, {-120, -300}, 2),
                                       {line({0, -120}, {90, -120}, 20).rings, "#86b299"}};  // the table
  Track track{1, {{"mode", 2}}};
  track.draw(seen, true);
  EXPECT_EQ(track.bodies("ink").size(), 1);
  EXPECT_TRUE(track.is_walled({-120, -40}));
  track.draw(seen);
  EXPECT_EQ(track.bodies("ink").size(), 5);
}

TEST(Racing, ADrawingOfTooMuchIsRefusedAndTheOldWallsStay) {
  Track track{1, {{"mode", 2}}};
  track.draw({line({150, -340}, {150, -150}, 1)});
  EXPECT_EQ(refusal_of([&] {
              track.take(table::drawing_input(track.state, busy_page(64, 8), "", false, Track::owner));
            }),
            "too_large");
  EXPECT_EQ(track.bodies("ink").size(), 1);
}

}  // namespace
}  // namespace feltwork::tests
