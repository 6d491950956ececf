// The arena as a maker meets it: its elements, hooks and waits, and placing things on screen.
#include <gmock/gmock.h>

#include <boost/json/parse.hpp>

#include "store/file.h"
#include "table/recording.h"
#include "tests/arena/arena_table.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;

TEST(ArenaRules, TheManualsExampleScoresByPhysicsAndReplaysWithoutIt) {
  const std::string page = store::read_file(std::filesystem::path{FELTWORK_SOURCE} / "docs/arena.md");
  const std::size_t start = page.find("```xml\n") + 7;
  const ScratchFolder folder;
  folder.write("game.xml", game_xml(page.substr(start, page.find("```", start) - start), "1"));
  table::Catalog games{catalog().builtins};
  games.add_game(folder / "");
  ArenaTable table{{{"game", "trial"}}, games};
  EXPECT_TRUE(table.run_until(2, [&] { return table.position() == "over"; }));
  EXPECT_EQ(table.node("player").count("score"_n), 1);
  EXPECT_TRUE(table::replay(table.records, games).game.tree() == table.game().tree());
}

TEST(ArenaRules, AWaitEndsOnTheArenasClockAndNoSooner) {
  ArenaTable table{{{"game", "racing"}}};
  table.run(5);
  table.answer(0, "ready");
  table.drivers.controls[0] = {1};
  table.run(0.1);
  const arena::Spot grid = table.spot("car");
  EXPECT_FALSE(table.run_until(2.85, [&] { return table.position() != "countdown"; }));
  EXPECT_LT(length(table.spot("car").place() - grid.place()), 1);
  EXPECT_TRUE(table.run_until(0.15, [&] { return table.position() == "laps"; }));
  EXPECT_EQ(refusal_of([&] { table.command(ArenaTable::person(0), "undo"); }), "nothing_to_undo");
}

TEST(ArenaRules, AStrikeCallsTheHookOnceWithItsSpeed) {
  const ArenaGame game{
      "racing", R"(<model name="puck" mass="10" friction="0" tells="wall"><solid width="20"/></model>
                                    <body model="puck" name="puck"/><body model="wall" y="-100"/><body model="tree" y="200"/>)",
      R"x(<trigger id="kick" if="[NOT (GAME kicked)]" do="(UPDATE GAME kicked 1) (PUSH PUCK 0 -400)"/>
                           <HIT arg0="BODY" arg1="OTHER" arg2="SPEED" action="(UPDATE GAME log [CAT (GAME log) (BODY model) (OTHER model) [DIV SPEED 100]])"/>)x"};
  ArenaTable table{game};
  table.command(ArenaTable::owner, "place", {{"model", "tree"}, {"x", 300}, {"y", 0}});
  table.run(2);
  EXPECT_EQ(table.game().tree()[world::root].text("log"_n), "puckwall3");
}

TEST(ArenaRules, ABodyThatIsBuiltInAnothersPlaceStartsAfreshAndARestartScoresNothingTwice) {
  const ArenaGame game{
      "forked", R"(<body model="goal"/><body model="crate"/>)",
      R"x(<ENTER action="(UPDATE+ TURN score 1) (PUSH [FIRST [BODIES crate]] 0 [IF [EQ (TURN score) 1] 900 0])"/>
                           <PLACED action="(CLEAR [BODIES crate]) (BUILD crate 0 0)"/>)x"};
  ArenaTable table{game};
  const world::NodeId crate = table.bodies("crate").at(0);
  table.run(1);
  EXPECT_LT(table.spot(crate).y, -30);
  table.command(ArenaTable::owner, "place", {{"body", table.bodies("goal").at(0)}, {"x", 0}, {"y", 0}});
  table.run(1);
  ASSERT_EQ(table.bodies("crate").at(0), crate);
  EXPECT_NEAR(table.spot(crate).y, 0, 1);
  table.arena = std::make_unique<arena::Arena>(table.game(), "restart");
  table.run(1);
  EXPECT_EQ(table.node("player").count("score"_n), 2);
}

TEST(ArenaRules, SlipsAreNamedWithTheirCause) {
  const std::string flow = R"(<flow name="f"><wait id="w" timeout="9"/></flow>)";
  const auto fault = [&](const std::string& objects) {
    return fault_of([&] { Sketch{"<objects>" + objects + "</objects>" + flow}; });
  };
  const auto model = [&](const std::string& attributes, const std::string& within = R"(<solid width="9"/>)") {
    return fault("<arena/><model name=\"crate\" " + attributes + ">" + within + "</model>");
  };
  EXPECT_THAT(fault(""), HasSubstr("this game has none"));
  EXPECT_EQ(model(""), "");
  EXPECT_THAT(fault(R"(<arena/><body model="rammp"/>)"), HasSubstr("Did you mean 'ramp'?"));
  EXPECT_THAT(fault(R"(<arena/><body model="box" copies="401"/>)"), HasSubstr("400 bodies"));
  EXPECT_THAT(fault(R"(<arena gravity="0"/>)"), HasSubstr("gravity must be from"));
  EXPECT_THAT(model("", R"(<solid width="99999"/>)"), HasSubstr("width must be from 1 to 4000"));
  EXPECT_THAT(model("", R"(<solid width="wide"/>)"), HasSubstr("not a whole number"));
  EXPECT_THAT(model(R"(mass="-1")"), HasSubstr("mass must be from"));
  EXPECT_THAT(model(R"(mass="5")", ""), HasSubstr("needs a solid"));
  EXPECT_THAT(model(R"(mass="5" real="1")"), HasSubstr("a real part has no mass"));
  EXPECT_THAT(model(R"(mass="5" drive="car")"), HasSubstr("has wheels"));
  EXPECT_THAT(model(R"(mass="5")", R"(<solid width="9"/><part/>)"), HasSubstr("would leave a part"));
  EXPECT_THAT(model("", R"(<solid shape="sphere" width="9" height="20"/>)"), HasSubstr("only a width"));
  EXPECT_THAT(model(R"(marker="7")"), HasSubstr("marker must be from 520"));
}

TEST(ArenaRules, AGameWithNoArenaMayUseItsHooksNames) {
  EXPECT_EQ(value_of("(HIT 2)", R"x(<HIT arg0="N" integer="[ADD N 1]"/>)x"), "3");
}

TEST(Placing, RefusesWhatIsAbsurdOrNotForPeopleToMove) {
  ArenaTable table{{{"game", "racing"}}};
  const auto place = [&](const std::string& fields) {
    return refusal_of(
        [&] { table.command(ArenaTable::person(0), "place", json::parse("{" + fields + "}").as_object()); });
  };
  const std::string box = R"("model": "box", "x": 0, "y": 0, "depth": 50, "height": 50, )";
  EXPECT_EQ(place(box + R"("width": 50)"), "");
  for (const char* absurd : {R"("width": 0)", R"("width": 601)", R"("width": 1e99)", R"("width": "50")",
                             R"("width": 50, "marker": 560)"}) {
    EXPECT_THAT(place(box + absurd), testing::AnyOf("malformed", "bad_option")) << absurd;
  }
  EXPECT_NE(place(R"("model": "tree", "x": 501, "y": 0)"), "");
  EXPECT_EQ(place(R"("model": "car", "x": 0, "y": 0)"), "bad_option");
  EXPECT_EQ(place(R"("body": 1, "x": 0, "y": 0)"), "bad_option");
  std::string refusal;
  for (int added = 0; added < 100 && refusal.empty(); ++added) {
    refusal = place(R"("model": "boxes", "x": 0, "y": 0)");
  }
  EXPECT_EQ(refusal, "too_large");
  table.answer(0, "ready");
  EXPECT_EQ(place(box + R"("width": 50)"), "not_allowed");
}

}  // namespace
}  // namespace feltwork::tests
