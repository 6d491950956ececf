// The dicebox, the swing and the recorder.
#include <gmock/gmock.h>

#include <limits>

#include "devices/motion/cup.h"
#include "devices/motion/recorder.h"
#include "devices/motion/swing.h"
#include "tests/devices/motion/shapes.h"

namespace feltwork::tests {
namespace {

using namespace devices;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr std::array rates{20.0, 50.0, 60.0, 400.0};

template <typename Reader>
auto readings(const Trace& trace) {
  Reader reader{trace.hz};
  std::vector<typename decltype(reader.take({}))::value_type> all;
  for (const Sample& sample : trace.samples) {
    if (const auto reading = reader.take({&sample, 1})) {
      all.push_back(*reading);
    }
  }
  return all;
}

int throws(const Trace& trace) {
  Cup cup{trace.hz};
  return std::ranges::count_if(trace.samples, [&](const Sample& sample) { return cup.take({&sample, 1}); });
}

Trace negated(Trace trace) {
  for (Sample& sample : trace.samples) {
    sample = -1 * sample;
  }
  return trace;
}

Trace walked(double steps_hz) {
  return sensed(8, 60, 1, [&](double time_s) {
    const double step = full_turn * steps_hz * time_s;
    return as_held({static_cast<float>(0.1 * std::sin(step / 2)), static_cast<float>(0.12 * std::cos(step)),
                    static_cast<float>(1 + 0.35 * std::sin(step) + 0.08 * std::sin(2 * step))},
                   0.4);
  });
}

// A throw up to where the phone lies face down.
Trace left_face_down() {
  Trace trace = thrown(50);
  trace.samples.resize(185);
  return trace;
}

Trace face_down(double seconds, double push_g) {
  return sensed(seconds, 50, 1, [&](double time_s) {
    return Sample{0, 0, static_cast<float>(-1 - push_g * std::sin(full_turn * time_s / seconds))};
  });
}

TEST(Cup, GoesThroughEachPhaseOfAThrow) {
  Cup cup{60};
  std::vector phases{cup.phase()};
  for (const Sample& sample : thrown(60).samples) {
    const bool revealed = cup.take({&sample, 1});
    EXPECT_EQ(revealed, cup.phase() == Cup::Phase::revealed && phases.back() != cup.phase());
    if (cup.phase() != phases.back()) {
      phases.push_back(cup.phase());
    }
  }
  using enum Cup::Phase;
  EXPECT_THAT(phases, ElementsAre(resting, lifted, shaking, turned, revealed));
  cup.take(rested(3, 60).samples);
  EXPECT_EQ(cup.phase(), resting);
}

TEST(Cup, ThrowsOnceEachTimeAtAnyRateAndWithEitherSignOfGravity) {
  for (const double hz : rates) {
    EXPECT_EQ(throws(thrown(hz) + thrown(hz) + thrown(hz)), 3) << hz;
    EXPECT_EQ(throws(negated(thrown(hz))), 1) << hz;
  }
}

TEST(Cup, TakesGentleBriefAndWildShakes) {
  EXPECT_EQ(throws(thrown(60, {.shake_g = {0.3F, 0, 0}, .shake_hz = 2, .shake_s = 1.5, .pause_s = 2})), 1);
  EXPECT_EQ(throws(thrown(60, {.shake_g = {0, 0, 0.3F}, .shake_hz = 3})), 1);
  EXPECT_EQ(throws(thrown(60, {.shake_hz = 5, .shake_s = 0.5})), 1);
  EXPECT_EQ(throws(thrown(60, {.shake_g = {1, 0, 4}, .shake_hz = 3, .shake_s = 3})), 1);
  EXPECT_EQ(throws(thrown(60, {.shake_g = {1, 0, 4}, .shake_hz = 3, .shake_s = 3, .turn = 0})), 0);
}

TEST(Cup, MayBeShakenUpright) {
  EXPECT_EQ(throws(thrown(60, {.pitch = 1.55})), 1);
}

TEST(Cup, NeedsBothAShakeAndATurnSoonAfter) {
  EXPECT_EQ(throws(thrown(60, {.shake_g = {}})), 0);
  EXPECT_EQ(throws(thrown(60, {.shake_s = 0.2})), 0);
  EXPECT_EQ(throws(thrown(60, {.turn = 0})), 0);
  EXPECT_EQ(throws(thrown(60, {.pause_s = 6})), 0);
}

TEST(Cup, TakesNeitherWalkingNorTremblingForAShake) {
  for (const double steps_hz : {1.4, 1.8, 2.1}) {
    EXPECT_EQ(throws(walked(steps_hz) + thrown(60, {.shake_g = {}, .shake_s = 0})), 0) << steps_hz;
  }
  EXPECT_EQ(throws(thrown(60, {.shake_g = {0.15F, 0, 0}, .shake_hz = 6})), 0);
}

TEST(Cup, WaitsFaceDownUntilItIsLifted) {
  EXPECT_EQ(throws(left_face_down() + face_down(30, 0)), 0);
  EXPECT_EQ(throws(left_face_down() + face_down(30, 0) + face_down(0.8, 0.1)), 1);
}

TEST(Cup, IsNotRevealedByBeingLoweredOrByAKnockOnTheTable) {
  EXPECT_EQ(throws(left_face_down() + face_down(0.8, -0.15) + face_down(1, 0)), 0);
  EXPECT_EQ(throws(left_face_down() + face_down(0.08, 0.3) + face_down(1, 0)), 0);
}

TEST(Cup, OutlivesSamplesThatAreNotNumbers) {
  Trace trace = thrown(60);
  trace.samples[10].x = std::numeric_limits<float>::quiet_NaN();
  trace.samples[100].z = std::numeric_limits<float>::infinity();
  EXPECT_EQ(throws(trace), 1);
}

TEST(Cup, RefusesAnImpossibleRate) {
  EXPECT_THROW(Cup{0}, std::invalid_argument);
  EXPECT_THROW(Cup{std::nan("")}, std::invalid_argument);
}

TEST(Swing, ScoresAnOrdinaryOneAboutSixTenthsAndAFirmOneInFull) {
  for (const double hz : rates) {
    EXPECT_THAT(readings<SwingMeter>(swung(2.5, hz) + swung(3.5, hz)),
                ElementsAre(DoubleNear(0.6, 0.05), DoubleNear(1, 0.06)))
        << hz;
  }
}

TEST(Swing, RisesWithForce) {
  double last = 0;
  for (int tenths = 16; tenths <= 34; ++tenths) {
    const double strength = readings<SwingMeter>(swung(tenths / 10.0, 60)).at(0);
    EXPECT_GT(strength, last) << tenths;
    last = strength;
  }
}

TEST(Swing, ScoresAboutTheSameOnASensorThatClipsAtTwoG) {
  for (const double peak_g : {2.5, 3.0, 3.5, 5.0}) {
    Trace clipped = swung(peak_g, 60);
    const double whole = readings<SwingMeter>(clipped).at(0);
    for (Sample& sample : clipped.samples) {
      sample.y = std::max(sample.y, -2.0F);
    }
    EXPECT_THAT(readings<SwingMeter>(clipped), ElementsAre(DoubleNear(whole, 0.12))) << peak_g;
  }
}

TEST(Swing, IsNotFidgetingTurningOverOrAKnock) {
  Trace knock = rested(2, 100);
  knock.samples[50].z = 6;
  EXPECT_THAT(readings<SwingMeter>(knock), IsEmpty());
  EXPECT_THAT(readings<SwingMeter>(waved(30, 60, 1, 0.3) + thrown(60, {.shake_g = {}})), IsEmpty());
}

TEST(Recorder, GivesEachMovementWithoutItsRests) {
  for (const double hz : rates) {
    for (const auto& [name, path] : shapes()) {
      const Trace whole = drawn(path, hz, 1);
      const std::vector<Trace> recorded = readings<Recorder>(whole + rested(1, hz) + whole);
      ASSERT_THAT(recorded, SizeIs(2)) << name << " at " << hz;
      EXPECT_EQ(recorded[0].hz, std::min(hz, 50.0));
      EXPECT_NEAR(recorded[0].samples.size() / recorded[0].hz,
                  whole.samples.size() / hz - 2 * hand_rest_s + 0.4, 0.2);
    }
  }
}

TEST(Recorder, PassesOverRestKnocksAndEndlessWaving) {
  Trace knock = rested(3, 50);
  knock.samples[50].z = 3;
  EXPECT_THAT(readings<Recorder>(knock + waved(6, 50, 1) + rested(2, 50)), IsEmpty());
}

TEST(Recorder, TakesATremblingHandToBeAtRest) {
  Trace trace = rested(1, 50) + drawn(circle(), 50, 1);
  for (std::size_t at = 0; at < trace.samples.size(); ++at) {
    trace.samples[at].x += 0.12 * std::sin(full_turn * 6 * at / 50);
  }
  EXPECT_THAT(readings<Recorder>(trace), SizeIs(1));
}

}  // namespace
}  // namespace feltwork::tests
