// What packets do to the state, with no sockets.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <numeric>

#include "devices/tuio/receiver.h"
#include "tests/devices/packets.h"

namespace {

using namespace feltwork::devices;
using namespace feltwork::tests;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

const TuioState everything{{{0, 1, 7, 0.25F, 0.5F, 1.5F}},
                           {{0, 2, 0, 0.1F, 0.2F}},
                           {{0, 1, 0, 0.7F, 0.6F, 0.5F, 0.2F, 0.1F, 0.015F}}};

std::vector<float> places(const TuioReceiver& receiver) {
  std::vector<float> across;
  for (const TuioThing& object : receiver.state().objects) {
    across.push_back(object.x);
  }
  return across;
}

TEST(TuioReceiver, ReadsObjectsCursorsAndBlobsInBothVersionsAndInNestedBundles) {
  for (const std::string& packet :
       {everything_in_tuio1(), everything_in_tuio2(), bundle({everything_in_tuio1()})}) {
    TuioReceiver receiver;
    EXPECT_TRUE(receiver.take(packet));
    EXPECT_EQ(receiver.state(), everything);
  }
}

TEST(TuioReceiver, ShowsAThingOnceItIsBothAliveAndPlaced) {
  TuioReceiver receiver;
  receiver.take(objects_frame(0, {0}, {{1, 9, 0.9F}}));
  EXPECT_THAT(places(receiver), IsEmpty());
  receiver.take(objects_frame(0, {0, 1}, {{0, 7, 0.1F}}));
  receiver.take(objects_frame(1, {0, 1}, {}));
  EXPECT_THAT(places(receiver), ElementsAre(0.1F));
  receiver.take(objects_frame(2, {1}, {}));
  EXPECT_THAT(places(receiver), IsEmpty());
}

TEST(TuioReceiver, RefusesALateFrameButTakesARepeatAndARestart) {
  TuioReceiver receiver;
  EXPECT_TRUE(receiver.take(objects_frame(500, {0}, {{0, 7, 0.1F}})));
  EXPECT_TRUE(receiver.take(objects_frame(-1, {0}, {{0, 7, 0.2F}})));
  EXPECT_FALSE(receiver.take(objects_frame(499, {}, {})));
  EXPECT_FALSE(receiver.take(objects_frame(400, {}, {})));
  EXPECT_THAT(places(receiver), ElementsAre(0.2F));
  EXPECT_TRUE(receiver.take(objects_frame(399, {0}, {{0, 7, 0.3F}})));
  EXPECT_TRUE(receiver.take(objects_frame(INT32_MAX, {0}, {})));
  EXPECT_TRUE(receiver.take(objects_frame(INT32_MIN, {0}, {})));
  EXPECT_THAT(places(receiver), ElementsAre(0.3F));
}

TEST(TuioReceiver, KeepsSourcesPeersAndProfilesApart) {
  TuioReceiver receiver;
  receiver.take(objects_frame(50, {0}, {{0, 7, 0.1F}}, "left"), "a");
  receiver.take(objects_frame(40, {0}, {{0, 7, 0.2F}}, "right"), "a");
  receiver.take(objects_frame(30, {0}, {{0, 7, 0.3F}}, "left"), "b");
  EXPECT_TRUE(receiver.take(bundle({message("/tuio/2Dcur", {"source", "left"}),
                                    message("/tuio/2Dcur", {"alive"}), message("/tuio/2Dcur", {"fseq", 20})}),
                            "a"));
  EXPECT_THAT(places(receiver), ElementsAre(0.1F, 0.2F, 0.3F));
  EXPECT_NE(receiver.state().objects[0].source, receiver.state().objects[1].source);
  EXPECT_TRUE(receiver.forget("a"));
  EXPECT_FALSE(receiver.forget("a"));
  EXPECT_THAT(places(receiver), ElementsAre(0.3F));
}

TEST(TuioReceiver, WaitsForTheListThatEndsASplitTuio2Frame) {
  TuioReceiver receiver;
  receiver.take(bundle({tuio2_start(5), message("/tuio2/tok", {1, 0, 7, 0.1F, 0.F, 0.F})}));
  EXPECT_THAT(places(receiver), IsEmpty());
  receiver.take(bundle(
      {tuio2_start(5), message("/tuio2/tok", {2, 0, 8, 0.2F, 0.F, 0.F}), message("/tuio2/alv", {1, 2})}));
  EXPECT_FALSE(receiver.take(bundle({tuio2_start(4), message("/tuio2/alv", {})})));
  EXPECT_THAT(places(receiver), ElementsAre(0.1F, 0.2F));
  EXPECT_TRUE(receiver.take(bundle({tuio2_start(0), message("/tuio2/alv", {2})})));
  EXPECT_THAT(places(receiver), ElementsAre(0.2F));
}

TEST(TuioReceiver, HidesASilentSourceUntilItSpeaksAgain) {
  const TuioReceiver::Time start;
  TuioReceiver receiver;
  receiver.take(objects_frame(50, {0, 1}, {{0, 7, 0.1F}, {1, 8, 0.2F}}), "quiet", start);
  receiver.take(objects_frame(50, {0}, {{0, 9, 0.3F}}), "busy", start + 9s);
  EXPECT_TRUE(receiver.hide_silent(start + 5s));
  EXPECT_FALSE(receiver.hide_silent(start + 6s));
  EXPECT_THAT(places(receiver), ElementsAre(0.3F));
  receiver.take(objects_frame(0, {1}, {}), "quiet", start + 10s);
  EXPECT_THAT(places(receiver), ElementsAre(0.2F, 0.3F));
}

TEST(TuioReceiver, TakesAnyKindOfNumberAndPassesOverAPlaceThatIsNone) {
  const OscArgument half{'d', OscArgument::word(0x3fe00000) + OscArgument::word(0)};
  TuioReceiver receiver;
  receiver.take(bundle({message("/tuio/2Dobj", {"alive", 0, 1, 2}), message("/other", {"set"}),
                        message("/tuio/2Dobj", {"set", 0, 7, half, 1, 0, NAN}),
                        message("/tuio/2Dobj", {"set", 1, 7, NAN, 0.F, 0.F}),
                        message("/tuio/2Dobj", {"set", 2, 7, 0.F, 0.F, INFINITY}),
                        message("/tuio/2Dobj", {"fseq", 1})}));
  EXPECT_THAT(receiver.state().objects, ElementsAre(TuioThing{0, 0, 7, 0.5F, 1}));
}

TEST(TuioReceiver, IsUnchangedByAPacketThatIsCutShortOrMisshapen) {
  const std::string emptying = objects_frame(9, {}, {}, "");
  const OscArgument vast_blob{'b', OscArgument::word(0x7ffffff0)};
  std::string too_deep = emptying;
  for (int depth = 0; depth < 3000; ++depth) {
    too_deep = bundle({too_deep});
  }
  std::vector<std::string> packets{too_deep, message("/tuio/2Dobj", {"fseq", 9}),
                                   bundle({emptying, message("/tuio/2Dobj", {"alive", "one"})}),
                                   bundle({emptying, message("/tuio/2Dobj", {vast_blob, vast_blob})}),
                                   bundle({message("/tuio2/alv", {})})};
  for (std::size_t size = 0; size < emptying.size(); ++size) {
    packets.push_back(emptying.substr(0, size));
  }
  for (const int element_size : {-8, -4, -1, 0, 2, 0x7ffffffc}) {
    packets.push_back(emptying + OscArgument::word(element_size) + message("/other", {}));
  }
  TuioReceiver receiver;
  receiver.take(everything_in_tuio1());
  for (const std::string& packet : packets) {
    EXPECT_FALSE(receiver.take(packet)) << packet.size();
  }
  EXPECT_EQ(receiver.state(), everything);
}

TEST(TuioReceiver, HoldsOnlySoManySourcesAndThings) {
  TuioReceiver receiver;
  for (int source = 0; source < 100; ++source) {
    receiver.take(objects_frame(1, {0}, {{}}), std::to_string(source));
  }
  EXPECT_EQ(receiver.state().objects.size(), most_tuio_sources);

  TuioReceiver crowded;
  std::vector<int> alive(most_tuio_things + 10);
  std::iota(alive.begin(), alive.end(), 0);
  std::vector<Placed> placed(alive.size());
  std::ranges::transform(alive, placed.begin(), [](int session) { return Placed{session}; });
  crowded.take(objects_frame(1, alive, placed));
  EXPECT_EQ(crowded.state().objects.size(), most_tuio_things);
}

RC_GTEST_PROP(TuioReceiver, ShowsTheNewestFrameWhateverIsLostRepeatedReorderedOrGarbage, ()) {
  const int frames = *rc::gen::inRange(1, 100);
  std::vector<std::string> packets;
  std::vector<std::vector<float>> truths(frames);
  for (int frame = 0; frame < frames; ++frame) {
    std::vector<int> alive;
    std::vector<Placed> placed;
    for (int session = 0; session < 6; ++session) {
      if (*rc::gen::arbitrary<bool>()) {
        alive.insert(alive.begin(), session);
        placed.push_back({session, session, truths[frame].emplace_back(frame + session / 8.F)});
      }
    }
    packets.push_back(objects_frame(frame, alive, placed));
  }
  TuioReceiver receiver;
  int newest = 0;
  for (const int frame : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, frames))) {
    RC_ASSERT(receiver.take(packets[frame]) == (frame >= newest));
    RC_ASSERT_FALSE(receiver.take(bundle({}) + *rc::gen::arbitrary<std::string>()));
    newest = std::max(newest, frame);
    RC_ASSERT(places(receiver) == truths[newest]);
  }
}

}  // namespace
