#include "devices/motion/gestures.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "devices/motion/recorder.h"
#include "devices/motion/spotter.h"
#include "tests/devices/motion/shapes.h"

namespace feltwork::tests {
namespace {

using namespace devices;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

const std::shared_ptr<const Gestures>& learnt() {
  static const auto gestures = std::make_shared<const Gestures>(examples(1));
  return gestures;
}

Trace made(const std::string& name, unsigned seed, double rest_s = hand_rest_s) {
  return drawn(shapes().at(name), 60, seed, rest_s);
}

Match recognised(const Trace& trace) {
  return learnt()->recognise(trace).value_or(Match{});
}

template <typename Change>
Trace changed(Trace trace, Change change) {
  std::ranges::transform(trace.samples, trace.samples.begin(), change);
  return trace;
}

std::vector<std::string> names(const std::vector<Match>& matches) {
  std::vector<std::string> all;
  std::ranges::transform(matches, std::back_inserter(all), &Match::gesture);
  return all;
}

std::vector<Match> spotted(const Trace& trace) {
  return Spotter{learnt(), trace.hz}.take(trace.samples);
}

RC_GTEST_PROP(Gestures, AreKnownFromOneExampleAtAnyRate, (unsigned seed)) {
  const auto all = shapes();
  const auto [name, path] = *std::next(all.begin(), *rc::gen::inRange<std::size_t>(0, all.size()));
  const double hz = *rc::gen::inRange(15, 1001);
  const Match match = recognised(drawn(path, hz, seed));
  RC_ASSERT(match.gesture == name);
  RC_ASSERT(match.quality > 0.7 && match.quality <= 1);
}

TEST(Gestures, GiveAnExampleItselfFullMarksAndItsTimes) {
  for (const auto& [name, trace] : examples(1)) {
    const Match match = recognised(trace);
    EXPECT_NEAR(match.quality, 1, 1e-4) << name;
    EXPECT_NEAR(match.start_s, hand_rest_s - 0.15, 0.15) << name;
    EXPECT_NEAR(match.end_s, trace.samples.size() / trace.hz - hand_rest_s + 0.15, 0.15) << name;
  }
}

TEST(Gestures, AreKnownInAnotherGripOnAnotherPhoneAndAtAnotherPace) {
  for (const auto& [name, path] : shapes()) {
    const Trace trace = made(name, 1);
    EXPECT_EQ(recognised(changed(trace, [](Sample felt) { return as_held(felt, 1); })).gesture, name);
    EXPECT_EQ(recognised(changed(trace, [](Sample felt) { return as_held(felt, 0, 0.8); })).gesture, name);
    const Match negated = recognised(changed(trace, [](Sample felt) { return -1 * felt; }));
    EXPECT_NEAR(negated.quality, recognised(trace).quality, 1e-3) << name;
    EXPECT_EQ(recognised({40, trace.samples}).gesture, name);
    EXPECT_EQ(recognised({90, trace.samples}).gesture, name);
  }
}

TEST(Gestures, LoseQualitySteadilyAsATraceIsDistorted) {
  constexpr unsigned seeds = 10;
  for (const auto& [name, clean] : examples(1)) {
    double last = 1.01;
    for (int level = 0; level <= 6; ++level) {
      double quality = 0;
      for (unsigned seed = 0; seed < seeds; ++seed) {
        const Trace noise = waved(5, clean.hz, seed, 1);
        const Sample level_g = mean(noise.samples);
        Trace trace = clean;
        const std::size_t rest = hand_rest_s * clean.hz;
        for (std::size_t at = rest; at + rest < trace.samples.size(); ++at) {
          trace.samples[at] = trace.samples[at] + 0.1F * level * (noise.samples[at] - level_g);
        }
        const Match match = recognised(trace);
        quality += match.gesture == name ? match.quality / seeds : 0;
      }
      EXPECT_LT(quality, last) << name << " at level " << level;
      last = quality;
    }
    EXPECT_LT(last, 0.75) << name;
  }
}

TEST(Gestures, AreSeldomWavingAndNeverRest) {
  int alarms = 0;
  for (unsigned seed = 0; seed < 1000; ++seed) {
    alarms += learnt()->recognise(waved(3, 50, seed, 0.1 * (1 + seed % 8))).has_value();
  }
  EXPECT_LT(alarms, 10);
  EXPECT_FALSE(learnt()->recognise(rested(3, 50)));
  EXPECT_FALSE(learnt()->recognise({50, {}}));
  EXPECT_FALSE(learnt()->recognise({50, std::vector<Sample>(100)}));
  EXPECT_FALSE(Gestures{{}}.recognise(made("zed", 1)));
}

TEST(Gestures, ScoreAShapeThatWasNotTaughtLowAndRefuseTheWrongWayRound) {
  Path path = circle();
  const Gestures only_circles{std::vector<Example>{{"circle", drawn(path, 60, 1)}}};
  EXPECT_LT(only_circles.recognise(made("zed", 1)).value_or(Match{}).quality, 0.6);
  std::ranges::reverse(path);
  EXPECT_FALSE(only_circles.recognise(drawn(path, 60, 1)));
}

TEST(Gestures, SayWhyAnExampleIsUseless) {
  const auto refuses = [](const Example& example, const char* why, std::size_t copies = 1) {
    EXPECT_THAT([&] { Gestures{std::vector(copies, example)}; },
                ThrowsMessage<std::invalid_argument>(HasSubstr(why)));
  };
  refuses({"fire", rested(0.1, 50)}, "\"fire\" is too short");
  refuses({"fire", rested(2, 50)}, "\"fire\" has no movement");
  refuses({"fire", waved(12, 50, 1)}, "more than 10 seconds");
  refuses({"fire", {5, made("zed", 1).samples}}, "from 10 to 1000 samples a second");
  refuses({"", made("zed", 1)}, "needs the name");
  refuses({"fire", made("zed", 1)}, "more than 1000 examples", 1001);
}

TEST(Spotter, GivesEachGestureOnceWithinHalfASecondOfItsEnd) {
  for (const auto& [name, path] : shapes()) {
    const Trace trace = made(name, 2, 3);
    const double end_s = trace.samples.size() / 60.0 - 3 + 0.16;
    Spotter spotter{learnt(), 60};
    const std::size_t soon = (end_s + 0.5) * 60;
    const std::vector<Match> found = spotter.take(std::span{trace.samples}.first(soon));
    ASSERT_THAT(names(found), ElementsAre(name));
    EXPECT_NEAR(found[0].end_s, end_s, 0.2) << name;
    EXPECT_NEAR(found[0].start_s, 3 - 0.16, 0.2) << name;
    EXPECT_THAT(spotter.take(std::span{trace.samples}.subspan(soon)), IsEmpty());
  }
}

TEST(Spotter, KnowsWhatTheRecorderTaught) {
  std::vector<Example> taught = examples(1, 100);
  for (Example& example : taught) {
    example.trace = Recorder{100}.take(example.trace.samples).value();
  }
  Spotter spotter{std::make_shared<const Gestures>(taught), 60};
  for (const auto& [name, path] : shapes()) {
    EXPECT_THAT(names(spotter.take(made(name, 5).samples)), ElementsAre(name));
  }
}

TEST(Spotter, ReadsSpellsWithShortPausesOrNone) {
  Luck luck{1};
  const std::vector<Example> all = examples(1);
  for (const double rest_s : {0.4, 0.25, 0.16}) {
    int right = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
      std::vector<std::string> spell;
      Trace trace = rested(1, 60);
      while (spell.size() < 2 + seed % 3) {
        spell.push_back(all[static_cast<std::size_t>((1 + luck.within(1)) / 2 * all.size())].gesture);
        trace = trace + made(spell.back(), seed, rest_s);
      }
      right += names(spotted(trace + rested(1, 60))) == spell;
    }
    EXPECT_GE(right, rest_s > 0.2 ? 20 : 18) << rest_s;
  }
}

TEST(Spotter, PrefersALongGestureToTheShortOnesWithinIt) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    EXPECT_THAT(names(spotted(made("wave", seed))), ElementsAre("wave")) << seed;
  }
}

TEST(Spotter, FindsAGestureAmidWavingAndLittleElse) {
  std::size_t alarms = 0;
  for (unsigned seed = 0; seed < 10; ++seed) {
    const std::vector<std::string> found =
        names(spotted(waved(15, 60, seed) + made("triangle", seed, 0.3) + waved(15, 60, seed + 10)));
    EXPECT_THAT(found, testing::Contains("triangle")) << seed;
    alarms += found.size() - 1;
  }
  EXPECT_LE(alarms, 3U);
}

TEST(Spotter, FinishesAStreamThatEndsWithAGesture) {
  const Trace trace = made("zed", 1, 0.16);
  Spotter spotter{learnt(), 60};
  EXPECT_THAT(spotter.finish(), IsEmpty());
  EXPECT_THAT(spotter.take(trace.samples), IsEmpty());
  EXPECT_THAT(names(spotter.finish()), ElementsAre("zed"));
}

TEST(Spotter, KeepsTimeAfterAnHourAndAFaultySample) {
  Trace trace = rested(3600, 25) + drawn(circle(), 25, 1);
  trace.samples[3599 * 25].y = std::nanf("");
  const std::vector<Match> found = spotted(trace);
  ASSERT_THAT(names(found), ElementsAre("circle"));
  EXPECT_NEAR(found[0].end_s, trace.samples.size() / 25.0 - hand_rest_s, 0.3);
}

RC_GTEST_PROP(Spotter, FindsTheSameWhateverTheBatches, ()) {
  static const Trace trace = made("vee", 1, 0.3) + made("zed", 2, 0.3) + waved(1, 60, 1);
  static const std::vector<Match> whole = spotted(trace);
  Spotter spotter{learnt(), trace.hz};
  std::vector<Match> found;
  for (std::span<const Sample> left = trace.samples; !left.empty();) {
    const std::size_t size = std::min(*rc::gen::inRange<std::size_t>(1, 80), left.size());
    std::ranges::move(spotter.take(left.first(size)), std::back_inserter(found));
    left = left.subspan(size);
  }
  RC_ASSERT(found.size() >= 2U);
  RC_ASSERT(std::ranges::equal(found, whole, [](const Match& a, const Match& b) {
    return a.gesture == b.gesture && a.quality == b.quality && a.start_s == b.start_s && a.end_s == b.end_s;
  }));
}

}  // namespace
}  // namespace feltwork::tests
