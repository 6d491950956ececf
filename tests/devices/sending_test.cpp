// From markers to objects, and from objects to packets.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <numbers>

#include "devices/tuio/receiver.h"
#include "devices/tuio/tracker.h"
#include "tests/devices/packets.h"

namespace {

using namespace feltwork::devices;
using namespace feltwork::tests;
using feltwork::vision::Marker;
using feltwork::vision::Point;
using std::numbers::pi;
using testing::ElementsAre;

const std::vector<MovingObject> one_object{{{0, 3, 7, 0.25F, 0.5F, 1.5F}, 1, 2, 3, 4, 5}};

TEST(TuioEncoder, WritesTuio1AsItsSpecificationSays) {
  const std::string profile = "/tuio/2Dobj";
  EXPECT_THAT(TuioEncoder(TuioVersion::v1_1, "table").encode(one_object),
              ElementsAre(bundle({message(profile, {"source", "table"}), message(profile, {"alive", 3}),
                                  message(profile, {"set", 3, 7, 0.25F, 0.5F, 1.5F, 1.F, 2.F, 3.F, 4.F, 5.F}),
                                  message(profile, {"fseq", 1})})));
}

TEST(TuioEncoder, WritesTuio2AsItsSpecificationSays) {
  const std::chrono::system_clock::time_point time{std::chrono::milliseconds{1500}};
  const OscArgument time_tag{'t', OscArgument::word(2'208'988'801) + OscArgument::word(1U << 31)};
  EXPECT_THAT(
      TuioEncoder(TuioVersion::v2_0, "table").encode(one_object, {640, 480, time}),
      ElementsAre(bundle({message("/tuio2/frm", {1, time_tag, (640 << 16) | 480, "table"}),
                          message("/tuio2/tok", {3, 0, 7, 0.25F, 0.5F, 1.5F, 1.F, 2.F, 3.F, 4.F, 5.F}),
                          message("/tuio2/alv", {3})})));
}

RC_GTEST_PROP(TuioEncoder, SplitsAFrameIntoDatagramsThatGiveItBack, (bool tuio2)) {
  const int count = *rc::gen::resize(100, rc::gen::inRange(0, 1200));
  std::vector<MovingObject> objects;
  std::vector<TuioThing> things;
  for (int session = 0; session < count; ++session) {
    things.push_back({0, session, session % 52, session / 1200.F});
    objects.push_back({things.back()});
  }
  TuioReceiver receiver;
  TuioEncoder encoder{tuio2 ? TuioVersion::v2_0 : TuioVersion::v1_1, "feltwork"};
  for (const std::string& packet : encoder.encode(objects)) {
    RC_ASSERT(count > 190 || packet.size() <= tuio_datagram_bytes);
    RC_ASSERT(receiver.take(packet));
  }
  RC_ASSERT(receiver.state().objects == things);
}

Marker marker(int id, Point middle, double radians = 0) {
  const Point right = 10 * Point{std::cos(radians), std::sin(radians)};
  const Point down{-right.y, right.x};
  return {id, {middle - right - down, middle + right - down, middle + right + down, middle - right + down}};
}

std::vector<MovingObject> follow(TuioTracker& tracker, const std::vector<Marker>& markers, double time_s) {
  return tracker.follow(markers, 200, 100, time_s);
}

TEST(TuioTracker, GivesPlacesAnglesAndSpeedsInTheProtocolsUnits) {
  TuioTracker tracker;
  const MovingObject first = follow(tracker, {marker(7, {49.5, 49.5}, -0.1 * pi)}, 0).at(0);
  EXPECT_NEAR(first.thing.x, 0.25, 1e-6);
  EXPECT_NEAR(first.thing.y, 0.5, 1e-6);
  EXPECT_NEAR(first.thing.angle, 1.9 * pi, 1e-6);
  const MovingObject next = follow(tracker, {marker(7, {55.5, 45.5}, 0.1 * pi)}, 0.1).at(0);
  EXPECT_NEAR(next.x_speed, 0.3, 1e-4);
  EXPECT_NEAR(next.y_speed, -0.4, 1e-4);
  EXPECT_NEAR(next.spin, 1, 1e-4);
  EXPECT_NEAR(next.acceleration, 5, 1e-3);
  EXPECT_NEAR(next.spin_acceleration, 10, 1e-3);
}

TEST(TuioTracker, KeepsTheSessionsOfTwoCopiesOfAMarker) {
  TuioTracker tracker;
  follow(tracker, {marker(7, {20, 50}), marker(7, {150, 50})}, 0);
  const auto objects = follow(tracker, {marker(7, {140, 50}), marker(8, {20, 50}), marker(7, {40, 50})}, 0.1);
  ASSERT_EQ(objects.size(), 3);
  EXPECT_NEAR(objects[0].thing.x, 0.2, 0.01);
  EXPECT_NEAR(objects[1].thing.x, 0.7, 0.01);
  EXPECT_EQ(objects[2].thing.symbol, 8);
}

TEST(TuioTracker, OutlastsAMissedFrameButNotALongAbsence) {
  TuioTracker tracker;
  follow(tracker, {marker(7, {20, 50})}, 0);
  follow(tracker, {marker(7, {30, 50})}, 0.1);
  EXPECT_EQ(follow(tracker, {}, 0.2).at(0).x_speed, 0);
  EXPECT_EQ(follow(tracker, {marker(7, {30, 50})}, 0.3).at(0).thing.session, 0);
  EXPECT_TRUE(follow(tracker, {}, 0.6).empty());
  EXPECT_EQ(follow(tracker, {marker(7, {30, 50})}, 0.7).at(0).thing.session, 1);
}

}  // namespace
