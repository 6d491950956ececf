// Racing's rules, with the physics running and bots at the wheel.
#include <gmock/gmock.h>

#include "tests/arena/arena_table.h"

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

  std::vector<int> each(world::Name attribute) const {
    std::vector<int> values(state.seat_count());
    for (world::Seat seat = 0; seat < state.seat_count(); ++seat) {
      values[seat] = game().tree()[rules::player(game().tree(), seat)].count(attribute);
    }
    return values;
  }
};

using testing::Each;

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

}  // namespace
}  // namespace feltwork::tests
