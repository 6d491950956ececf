#include <gmock/gmock.h>

#include "bots/simulation.h"
#include "rules/setup.h"
#include "store/file.h"
#include "tests/support/practice_table.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

// Three players, and the five of hearts on the discards. The first seat is to play.
Sketch holding(std::string_view first_hand, const json::object& options = {}) {
  Sketch table = bundled("eights", 3, options);
  for (const char* zone : {"zone:hand[0]", "zone:hand[1]", "zone:hand[2]", "zone:discards"}) {
    table.stack(zone, "");
  }
  table.stack("zone:hand[0]", first_hand);
  table.stack("zone:hand[1]", "3C 4D");
  table.stack("zone:hand[2]", "6C 7D");
  table.stack("zone:discards", "5H");
  table.set("", "rank", 5);
  table.set("", "suit", "H");
  return table;
}

std::size_t count(const Sketch& table, std::string_view zone) {
  return table.game.tree()[table.id(zone)].children.size();
}

void play(Sketch& table, const char* card) {
  table.act(0, "play", {{"card"_n, card}});
}

TEST(Eights, DealsSevenToTwoAndFiveToMoreAndNeverTurnsUpAnEightLast) {
  for (int seed = 0; seed < 60; ++seed) {
    const int seats = 2 + seed % 5;
    const Sketch table = bundled("eights", seats, {}, std::to_string(seed));
    EXPECT_EQ(count(table, "zone:hand[1]"), seats == 2 ? 7 : 5);
    EXPECT_NE(table.at("", "rank"), "8");
  }
}

TEST(Eights, TakesTheSuitTheRankOrAnEightAndSaysWhyNotTheRest) {
  Sketch table = holding("KH 5S 8C 9C");
  EXPECT_EQ(table.verbs(0), "play play play");
  EXPECT_THAT(table.game.obstacles(0),
              testing::ElementsAre(rules::Obstacle{table.id("zone:hand/card[3]"), "refusal.match"}));
  play(table, "5S");
  EXPECT_EQ(table.position() + table.at("", "suit"), "play 1S");
}

TEST(Eights, AnEightNamesTheSuit) {
  Sketch table = holding("8C 9C");
  play(table, "8C");
  table.act(0, "name", {{"suit"_n, "D"}});
  EXPECT_EQ(table.game.actions(1).at(0).fields.text("card"_n), "4D");
  EXPECT_EQ(table.verbs(1), "play");
}

TEST(Eights, DrawsOnlyWhenStuckAndUntilACardFits) {
  Sketch table = holding("9C");
  table.stack("zone:hand[2]", "KH JS");
  table.stack("zone:hand[2]", "6C");
  EXPECT_EQ(table.verbs(0), "draw");
  table.act(0, "draw");
  table.act(0, "draw");
  EXPECT_EQ(table.faces("zone:hand") + " " + table.verbs(0), "9C JS KH play");
}

TEST(Eights, TheDiscardsBecomeTheStockAndWithNoneAPlayerPasses) {
  Sketch table = holding("9C");
  table.stack("zone:discards", "JS 5H");
  table.stack("zone:hand[2]", table.faces("zone:stock") + " 6C 7D");
  table.act(0, "draw");
  EXPECT_EQ(table.faces("zone:hand") + " / " + table.faces("zone:discards"), "9C JS / 5H");
  table.act(0, "pass");
  EXPECT_EQ(table.position(), "play 1");
}

TEST(Eights, TheFirstWithNoCardsWinsEvenOnAnEight) {
  Sketch table = holding("8C");
  play(table, "8C");
  EXPECT_EQ(table.game.result(), world::only(0));
}

TEST(Eights, EachHouseRuleActsOnlyWhenItIsOn) {
  for (const auto& [rule, card] : {std::pair{"twos", "2H"}, {"queens", "QH"}, {"aces", "AH"}}) {
    for (const bool on : {false, true}) {
      Sketch table = holding(std::string{card} + " 9C", {{rule, on}});
      play(table, card);
      EXPECT_EQ(table.position(), on ? "play 2" : "play 1") << rule;
      EXPECT_EQ(count(table, "zone:hand[1]"), on && card[0] == '2' ? 4 : 2) << rule;
      EXPECT_EQ(table.at("", "direction"), on && card[0] == 'A' ? "-1" : "") << rule;
    }
  }
}

TEST(Eights, EasyBotsNeverGoRoundInCircles) {
  const rules::SharedDefinition game = catalog().games.at("eights").definition;
  const bots::Tally tally =
      bots::simulate({game, rules::set_up(*game, 6)}, bots::Players(6, bots::Level::easy), 1, 1000, 1);
  EXPECT_LT(tally.moves, 100 * 1000);
}

TEST(Eights, IsUnder120Lines) {
  EXPECT_LT(std::ranges::count(store::read_file(FELTWORK_SOURCE "/games/eights/game.xml"), '\n'), 120);
}

}  // namespace
}  // namespace feltwork::tests
