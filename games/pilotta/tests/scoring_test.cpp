#include "pilotta/scoring.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace feltwork::pilotta {
namespace {

Deal bid(int points, ByTeam tricks, ByTeam declarations = {}, ByTeam belote = {}, int stake = open_stake) {
  return {{0, cards::Suit::hearts, points, stake}, tricks, declarations, belote};
}

TEST(Scoring, AMadeContractAddsTheBid) {
  EXPECT_EQ(score(bid(90, {104, 58}), false).points, (ByTeam{194, 58}));
  EXPECT_EQ(score(bid(90, {104, 58}), false).written, (ByTeam{19, 6}));
  EXPECT_EQ(score(bid(80, {80, 82}), false).written, (ByTeam{16, 8}))
      << "exactly the bid, though the defenders have more";
}

TEST(Scoring, DeclarationsAndBeloteCountTowardsTheContract) {
  EXPECT_FALSE(score(bid(110, {72, 90}, {20, 0}), false).made);
  EXPECT_EQ(score(bid(110, {72, 90}, {20, 0}, {20, 0}), false).points, (ByTeam{222, 90}));
  EXPECT_EQ(score(bid(80, {100, 62}, {0, 50}), false).points, (ByTeam{180, 112}));
}

TEST(Scoring, AFailedContractGivesTheDefendersEverything) {
  EXPECT_EQ(score(bid(120, {99, 63}, {0, 50}, {20, 0}), false).points, (ByTeam{0, 162 + 70 + 120}));
  EXPECT_EQ(score(bid(80, {0, 250}), false).written, (ByTeam{0, 33}));
}

TEST(Scoring, AClosedDealGoesWholeToItsWinner) {
  EXPECT_EQ(score(bid(100, {110, 52}, {0, 20}, {}, closed_stake), false).points, (ByTeam{564, 0}));
  EXPECT_EQ(score(bid(100, {90, 72}, {}, {}, double_closed_stake), false).written, (ByTeam{0, 105}));
  EXPECT_EQ(score(bid(100, {110, 52}, {0, 20}, {}, closed_stake), true).points, (ByTeam{382, 0}));
}

TEST(Scoring, SixesRoundUpForTheTeamWithMoreInTricks) {
  EXPECT_EQ(score(bid(80, {86, 76}), false).written, (ByTeam{17, 7}));
  EXPECT_EQ(score(bid(80, {76, 86}, {50, 0}), false).written, (ByTeam{20, 9}));
  EXPECT_EQ(score(bid(80, {85, 77}), false).written, (ByTeam{16, 8}));
}

RC_GTEST_PROP(Scoring, AnOpenDealWritesSixteenAndTheBid, ()) {
  const int taken = *rc::gen::resize(100, rc::gen::inRange(0, 163));
  const int points = 10 * *rc::gen::resize(100, rc::gen::inRange(8, 17));
  const ByTeam written = score(bid(points, {taken, 162 - taken}), false).written;
  RC_ASSERT(written[0] + written[1] == 16 + points / 10);
}

}  // namespace
}  // namespace feltwork::pilotta
