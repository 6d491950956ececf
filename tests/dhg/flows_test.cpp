// Flows with bodies in DHG: moves and their choices, sub-flows, time-outs and triggers.
#include <gmock/gmock.h>

#include "bots/bot.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Moves, OfferEachWayToChooseThatPassesTheTest) {
  Sketch sketch{R"x(<flow name="f"><prompt id="ask">
    <move verb="pair" LOW="[RANGE 1 3]" HIGH="[RANGE LOW 3]" if="[NE LOW HIGH]" do="(UPDATES GAME got [CAT LOW HIGH])"/>
    <move verb="pass" if="STUCK"/></prompt></flow>)x"};
  EXPECT_EQ(sketch.verbs(0), "pair pair pair");
  EXPECT_EQ(sketch.verbs(1), "");
  EXPECT_THROW(sketch.game.apply(0, {"pair"_n, {{"low"_n, 2}, {"high"_n, 2}}}), rules::Refusal);
  sketch.act(0, "pair", {{"low"_n, 2}});
  EXPECT_EQ(sketch.at("", "got"), "23");
}

TEST(Moves, ADialledNumberIsOneOfferAndTheBotWeighsEveryValue) {
  Sketch sketch{R"x(<flow name="f"><prompt id="ask">
    <move verb="bid" SUM="[BETWEEN 10 95 10]" KIND="'a b'" worth="[SUB [EQ KIND b] [ABS [SUB SUM 70]]]" do="(UPDATE GAME got SUM)"/>
    <move verb="never" SUM="[BETWEEN 1 0]"/></prompt></flow>)x"};
  EXPECT_EQ(
      world::json_text(sketch.game.actions(0).at(0), 1),
      R"({"prompt":1,"verb":"bid","kind":"a","sum":10,"ranges":{"sum":{"min":10,"max":90,"step":10}}})");
  EXPECT_EQ(sketch.verbs(0), "bid bid");
  EXPECT_EQ(world::json_text(bots::choose(sketch.game, 0, bots::Level::easy, sketch.chance), 1),
            R"({"prompt":1,"verb":"bid","kind":"b","sum":70})");
  EXPECT_THROW(sketch.act(0, "bid", {{"sum"_n, 15}}), rules::Refusal);
  sketch.act(0, "bid", {{"sum"_n, 90}});
  EXPECT_EQ(sketch.at("", "got"), "90");
}

TEST(Moves, APieceThatNoMoveTakesHasItsReason) {
  const Sketch sketch{
      R"x(<objects><zone name="box"><gid5/><gid6/><gid7/></zone></objects><flow name="f"><prompt id="ask">
    <move verb="lift" PIECE="BOX" if="[EQ PIECE 5]" else="Too heavy."/><move verb="push" PIECE="gid6" tap="BOX"/></prompt></flow>)x"};
  EXPECT_THAT(sketch.game.obstacles(0), ElementsAre(rules::Obstacle{7, "Too heavy."}));
  EXPECT_EQ(sketch.game.actions(0).at(1).fields.count("zone"_n), sketch.id("zone"));
}

TEST(Moves, AReasonCanBeWorkedOutAndALargeRangeIsDialled) {
  const Sketch sketch{R"x(<objects><zone name="box"><gid5/></zone></objects><flow name="f"><prompt id="ask">
    <move verb="lift" PIECE="BOX" if="FALSE" else="[CAT 'Not ' PIECE]"/><move verb="bet" SUM="[BETWEEN 1 1000000]" worth="SUM"/></prompt></flow>)x"};
  EXPECT_THAT(sketch.game.obstacles(0), ElementsAre(rules::Obstacle{5, "Not gid5"}));
  rules::Generator whim{"whim"};
  EXPECT_EQ(bots::choose(sketch.game, 0, bots::Level::easy, whim).fields.count("sum"_n), 1'000'000);
  EXPECT_THAT(
      fault_of([] {
        Sketch{R"(<flow name="f"><prompt id="p"><move verb="go" SQUARE="[RANGE 1 9]"/></prompt></flow>)"};
      }),
      HasSubstr("must be an object"));
}

TEST(Moves, APlayerWhoIsAskedAgainNeedNotWaitForTheOthers) {
  Sketch sketch{R"x(<flow name="f"><prompt id="ask" who="PLAYERS">
    <move verb="pick" do="(UPDATE+ WHO picks 1)" again="[LT (WHO picks) 2]"/></prompt></flow>)x"};
  sketch.act(1, "pick");
  EXPECT_EQ(sketch.position(), "ask 0 1");
  sketch.act(1, "pick");
  EXPECT_EQ(sketch.position(), "ask 0");
}

TEST(Moves, APromptWithNoMoveForAPlayerIsADeadEnd) {
  EXPECT_THAT(fault_of([] {
                Sketch{R"(<flow name="f"><prompt id="ask"><move verb="go" if="FALSE"/></prompt></flow>)"};
              }),
              HasSubstr("game.xml:2:16: dead end: the prompt 'ask'"));
}

const std::string objections = R"x(<flow name="f">
  <prompt id="ask" who="(OTHERS TURN)" close="first" timeout="[MUL 1000 [COUNT PLAYERS]]" next="quiet">
    <move verb="pass"/><move verb="object" next="loud" do="(GIVE_TURN WHO)"/>
    <aside verb="wave" if="[EQ WHO TURN]" do="(UPDATE+ GAME waves 1)"/>
  </prompt>
  <prompt id="quiet" who="[LIST]" next="end"><move verb="never"/></prompt>
  <action id="loud" do="(WIN TURN)"/></flow>)x";

TEST(Prompts, CloseAtTheFirstWhoDoesNotPassAndFollowThatMove) {
  Sketch sketch{objections, 4};
  sketch.act(2, "pass");
  EXPECT_EQ(sketch.position(), "ask 1 3");
  sketch.act(3, "object");
  EXPECT_EQ(sketch.game.result(), world::only(3));
}

TEST(Prompts, GoOnWhenAllHavePassedOrNobodyIsAsked) {
  Sketch sketch{objections, 3};
  EXPECT_EQ(sketch.game.prompt()->timeout_ms, 3000);
  sketch.act(1, "pass");
  sketch.act(2, "pass");
  EXPECT_EQ(sketch.game.result(), 0);
}

TEST(Prompts, StayOpenThroughAnAside) {
  Sketch sketch{objections, 3};
  EXPECT_TRUE(sketch.game.asides(1).empty());
  sketch.act(0, "wave");
  EXPECT_EQ(sketch.at("", "waves") + " " + sketch.position(), "1 ask 1 2");
}

TEST(Subflows, TakeParametersKeepTheirOwnVariablesAndCanFail) {
  Sketch sketch{R"x(
    <flow name="f" locals="N">
      <action id="a" do="(SET N 2)"/>
      <subflow id="b" flow="count" N="[ADD N 1]" ASKED="[SEAT 1]" no="lose"/>
      <action id="c" do="(UPDATE GAME n N) (WIN TURN)"/><action id="lose" do="(WIN)"/>
    </flow>
    <flow name="count" arg0="N" arg1="ASKED">
      <prompt id="ask" who="ASKED"><move verb="down" do="(SET N [SUB N 1])"/><move verb="stop" next="fail"/></prompt>
      <predicate id="more" if="N" yes="ask"/>
    </flow>)x"};
  sketch.act(1, "down");
  Sketch stopped = sketch;
  stopped.act(1, "stop");
  EXPECT_EQ(stopped.game.result(), 0);
  sketch.act(1, "down");
  sketch.act(1, "down");
  EXPECT_EQ(sketch.game.result(), world::only(0));
  EXPECT_EQ(sketch.at("", "n"), "2");
}

TEST(Triggers, RunInTheirDeclaredOrderUntilNoneHolds) {
  const Sketch sketch{R"x(
    <trigger id="first" if="[EQ (GAME n) 2]" do="(TEXT PUBLIC first) (UPDATE GAME n 3)"/>
    <trigger id="second" if="[IN (GAME n) '1 2 3']" do="(TEXT PUBLIC second) (UPDATE+ GAME n 1)"/>
    <flow name="f"><action id="a" do="(UPDATE GAME n 1)"/><action id="b" do="(TEXT PUBLIC next)"/></flow>)x"};
  EXPECT_THAT(sketch.told(0), ElementsAre("second", "first", "second", "next"));
}

TEST(Triggers, CanEndTheMatchWhileAPromptIsOpen) {
  Sketch sketch{R"x(<trigger id="t" if="(GAME done)" do="(WIN (GAME done))"/>
    <flow name="f"><prompt id="ask" who="PLAYERS"><move verb="go" do="(UPDATE GAME done WHO)"/></prompt></flow>)x"};
  sketch.act(1, "go");
  EXPECT_EQ(sketch.game.result(), world::only(1));
}

TEST(Triggers, ACycleEndsWithAnError) {
  EXPECT_THAT(fault_of([] {
                Sketch{R"x(<trigger id="on" if="[NOT (GAME lit)]" do="(UPDATE GAME lit 1)"/>
                  <trigger id="off" if="(GAME lit)" do="(UPDATE GAME lit 0)"/><flow name="f"><action id="a" do=""/></flow>)x"};
              }),
              HasSubstr("goes round in a cycle"));
}

TEST(Predicates, CannotChangeTheGameThroughAFunction) {
  EXPECT_THAT(fault_of([] {
                Sketch{R"x(<SLY bool="(HUSH) TRUE"/><flow name="f"><predicate id="a" if="SLY"/></flow>)x"};
              }),
              HasSubstr("may only look"));
}

}  // namespace
}  // namespace feltwork::tests
