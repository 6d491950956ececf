// Moves that ask for a roll, for gestures or for a swing.
#include <gmock/gmock.h>

#include "bots/bot.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;

std::string wizardry(const std::string& moves) {
  return R"x(<objects><gesture name="bolt" path="0 0 100 100"/><gesture name="ring" path="0 0 0 90 90 90"/>
    <zone name="tray"><die sides="20"/><die held="1"/></zone></objects>
    <flow name="match"><prompt id="ask" next="ask">)x" +
         moves + "</prompt></flow>";
}

TEST(Measures, AreOfferedAsRangesThatSayWhatToDrawAndStartAtAFairTry) {
  Sketch game{wizardry(R"x(<move verb="cast" POWER="[GESTURES 'bolt ring']" do="(UPDATE GAME power POWER)"/>
                           <move verb="hit" FORCE="SWING"/>)x")};
  const rules::Actions offers = game.game.actions(0);
  EXPECT_EQ(world::json_text(offers.at(0), 1),
            R"({"prompt":1,"verb":"cast","power":60,"ranges":{"power":{"min":0,"max":100,"step":1,)"
            R"("by":"gestures","gestures":"bolt ring","within":8000}}})");
  EXPECT_EQ(offers.at(1).ranges.at(0).by, rules::Range::By::swing);
  game.game.apply(0, {"cast"_n, {{world::Name{"power"}, 93}}});
  EXPECT_EQ(game.game.tree()[world::root].integer(world::Name{"power"}), 93);
}

TEST(Measures, AreNotChosenByABotThatWouldLikeThemHigh) {
  const Sketch game{wizardry(R"x(<move verb="hit" FORCE="[SWING]" worth="FORCE"/>)x")};
  rules::Generator whim{"whim"};
  EXPECT_EQ(bots::choose(game.game, 0, bots::Level::easy, whim).fields.integer(world::Name{"force"}), 60);
}

TEST(Measures, AreRefusedForAnUnknownGestureTwiceInAMoveOrOutsideAChoice) {
  const auto fault = [](const std::string& move) {
    return fault_of([&] { Sketch{wizardry(move)}.act(0, "cast"); });
  };
  EXPECT_THAT(fault(R"x(<move verb="cast" POWER="[GESTURES star]"/>)x"), HasSubstr("is not a gesture"));
  EXPECT_THAT(fault(R"x(<move verb="cast" A="SWING" B="SWING"/>)x"), HasSubstr("one SWING or GESTURES"));
  EXPECT_THAT(fault(R"x(<move verb="cast" do="(LET A SWING)"/>)x"), HasSubstr("measured as a move is made"));
}

TEST(Rolls, NameTheirDiceLeaveHeldOnesAndTakeRealPipsWithoutChangingLaterChance) {
  const Sketch start{
      wizardry(R"x(<move verb="roll" roll="TRAY" do="(UPDATE GAME seen ([FIRST TRAY] pips))"/>)x")};
  const world::NodeId die = start.id("zone/die");
  const rules::Action roll = start.game.actions(0).at(0);
  EXPECT_EQ(roll.fields.text("dice"_n), std::to_string(die) + " " + std::to_string(start.id("zone/die[1]")));

  Sketch on_screen = start;
  on_screen.act(0, "roll");
  Sketch real = start;
  rules::Thrown thrown{{die, 17}};
  rules::Surroundings around{nullptr, &real.chance};
  around.thrown = &thrown;
  real.game.apply(0, roll, around);
  EXPECT_EQ(real.game.tree()[world::root].integer(world::Name{"seen"}), 17);
  EXPECT_FALSE(real.game.tree()[real.id("zone/die[1]")].has("pips"_n));
  EXPECT_EQ(real.chance.position(), on_screen.chance.position());
}

}  // namespace
}  // namespace feltwork::tests
