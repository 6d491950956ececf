// Programs in the style of DHG's first description: gid objects, hooks, and code that objects carry.
#include <gmock/gmock.h>

#include "tests/support/sketch.h"
#include "world/view.h"

namespace feltwork::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// A walker on a path, who can step on or use a thing.
std::string walk(const std::string& program) {
  return program + R"x(
    <objects><board name="path" columns="9" rows="1"/></objects>
    <flow name="f">
      <action id="enter" do="(GIVE_TURN 40) (PUT TURN [AT PATH 0 0])"/>
      <prompt id="ask" next="ask">
        <move verb="step" do="(PUT TURN [BEYOND TURN 1 0])"/>
        <move verb="use" THING="[RANGE 41 42]" do="(DO (THING use))"/>
      </prompt>
    </flow>)x";
}

std::string attribute(const Sketch& sketch, world::NodeId gid, std::string_view name) {
  return sketch.game.tree()[gid].written(world::Name{name});
}

TEST(Objects, AHookRunsWhenAPieceArrivesAndAnotherWhenItMoves) {
  Sketch sketch{walk(R"x(<gid40 name="Ada" stepping="(UPDATE+ TURN blisters 2)"/>
    <ARRIVE arg0="PIECE" action="(UPDATE PIECE arrived 1)"/>
    <MOVE action= "(SOUND PUBLIC step.wav)
    (UPDATE+ TURN steps 1)
    (DO (TURN stepping))"/>)x")};
  EXPECT_EQ(attribute(sketch, 40, "arrived") + attribute(sketch, 40, "steps"), "1");
  sketch.act(0, "step");
  sketch.act(0, "step");
  EXPECT_EQ(attribute(sketch, 40, "steps") + attribute(sketch, 40, "blisters"), "24");
  EXPECT_EQ(world::json_text(sketch.events),
            R"([{"kind":"moved","piece":40},{"kind":"sound","file":"step.wav"}])");
}

TEST(Objects, AChainFollowsGidsAndIsBlankWhereOneIsMissing) {
  Sketch sketch{walk(R"x(<gid40 name="Ada" pet="" />
    <gid41 name="grey goose" use="(UPDATES TURN pet 41)"/>
    <MOVE action="(TEXT PUBLIC
      [CAT (TURN name) ' walks with the '
      (TURN pet name)])"/>)x")};
  sketch.act(0, "step");
  EXPECT_THAT(sketch.told(1), ElementsAre("Ada walks with the "));
  sketch.act(0, "use", {{"thing"_n, 41}});
  EXPECT_EQ(sketch.game.tree()[40].text("pet"_n), "41");
  sketch.act(0, "step");
  EXPECT_THAT(sketch.told(1), ElementsAre("Ada walks with the grey goose"));
}

TEST(Objects, CodeCanDeleteItself) {
  Sketch sketch{walk(R"x(<gid40/><gid41 use='(UPDATE INTEGER TURN health [ADD (TURN health) 5])
    (UPDATE STRING 41 use "")'/>)x")};
  sketch.act(0, "use", {{"thing"_n, 41}});
  sketch.act(0, "use", {{"thing"_n, 41}});
  EXPECT_EQ(attribute(sketch, 40, "health"), "5");
  EXPECT_EQ(attribute(sketch, 41, "use"), "");
}

TEST(Objects, CodeCanRewriteItself) {
  Sketch sketch{walk(R"x(<gid40/>
    <gid41 use="(UPDATE+ TURN gold 1) (UPDATES SELF use [REPLACE (SELF use) [CAT gold ' 1'] [CAT gold ' 10']])"/>)x")};
  for (int use = 0; use < 3; ++use) {
    sketch.act(0, "use", {{"thing"_n, 41}});
  }
  EXPECT_EQ(attribute(sketch, 40, "gold"), "111");
}

TEST(Objects, EachObjectBringsItsOwnBehaviour) {
  Sketch sketch{walk(R"x(<gid40 name="Ada" warmth="1"/>
    <WEAR arg0="COAT"
      action="[IF [EQ (COAT worn) 1]
        (TEXT PRIVATE 'You have that on')
        { (DO (TURN coat off))
          (UPDATE TURN coat COAT)
          (UPDATE COAT worn 1)
          (DO (COAT on))
        }]" ></WEAR>
    <gid41 use="(WEAR 41)" on="(UPDATE+ TURN warmth 2)" off="(UPDATE- TURN warmth 2)"/>
    <gid42 use="(WEAR SELF)" on="(UPDATE+ TURN warmth 5)"/>)x")};
  sketch.act(0, "use", {{"thing"_n, 41}});
  EXPECT_EQ(attribute(sketch, 40, "warmth"), "3");
  sketch.act(0, "use", {{"thing"_n, 42}});
  EXPECT_EQ(attribute(sketch, 40, "warmth"), "6");
  sketch.act(0, "use", {{"thing"_n, 42}});
  EXPECT_THAT(sketch.told(0), ElementsAre("You have that on"));
  EXPECT_THAT(sketch.told(1), ElementsAre());
  EXPECT_THAT(sketch.told(world::spectator), ElementsAre());
}

TEST(Objects, AFaultInKeptCodeNamesItsOwnLineAndOneInMadeCodeTheDo) {
  EXPECT_THAT(fault_of([] { value_of("(DO (7 sum))", "\n<gid7 sum=\"[ADD 1\n  [DIV 1 0]]\"/>"); }),
              HasSubstr("game.xml:4:3: cannot divide"));
  EXPECT_THAT(
      fault_of([] { value_of("(DO [CAT '[AD' 'E 1 2]'])"); }),
      HasSubstr(
          "game.xml:2:56: DO cannot run '[ADE 1 2]': nothing here is called 'ADE'. Did you mean 'ADD'?"));
}

TEST(Objects, APlayersNameIsAGapForTheScreenToFill) {
  EXPECT_EQ(value_of("(TURN name)"), "{" + value_of("TURN") + "}");
}

TEST(Objects, CodeCannotChangeWhatTheTableReliesOn) {
  for (const std::string code :
       {"(UPDATE GAME seats 9)", "(UPDATE GAME turn 70)", "(UPDATE TURN seat 1)", "(UPDATE OPTIONS x 1)",
        "(UPDATE 7 seat 40)", "(UPDATE 7 kind card)", "(REMOVE TURN)", "(PUT GAME BOX)", "(PUT 7 7)"}) {
    EXPECT_NE(
        fault_of([&] { value_of("{" + code + " 1}", R"(<gid7/><objects><zone name="box"/></objects>)"); }),
        "")
        << code;
  }
}

}  // namespace
}  // namespace feltwork::tests
