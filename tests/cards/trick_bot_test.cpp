// A maker's game with `trick.bot`, and the review of its deals.
#include <gmock/gmock.h>

#include "bots/contest.h"
#include "cards/review.h"
#include "rules/setup.h"
#include "tests/support/practice_table.h"
#include "tests/support/sketch.h"

namespace feltwork::cards {
namespace {

using tests::Sketch;

// One deal of four tricks, with no trumps.
rules::Game little_game(const std::string& ranking, const std::string& winner, const std::string& more = "",
                        const std::string& seats = "4") {
  const std::string xml = R"X(<game id="little" name="Little" teams="2" bot="trick.bot" seats=")X" + seats +
                          R"X(">
    <objects>
      <team each="team"/> <player each="seat"/> <zone name="stock" facing="down"/> <zone name="hand" each="seat"/>
      <zone name="trick"/> <zone name="last_trick" facing="down"/> <zone name="won" each="team" facing="down"/>
      <deck ranks="J Q K A" suits="S H D C"/> <ranking plain=")X" +
                          ranking + R"X("/>
    </objects>)X" + more + R"X(
    <flow name="match">
      <action id="collect" do="(COLLECT)"/>
      <chance id="shuffle" step="cards.shuffle"/>
      <action id="deal" do="(DEAL 4)"/>
      <prompt id="play" step="trick.play"/>
      <predicate id="complete" step="trick.complete" no="play"/>
      <action id="gather" step="trick.gather"/>
      <predicate id="more" step="cards.in_hands" yes="play"/>
      <action id="finish" do="(WIN [BEST TEAM TEAMS )X" +
                          winner + R"X(])"/>
    </flow></game>)X";
  const rules::SharedDefinition definition =
      rules::read_definition({{"game.xml", xml}}, tests::catalog().builtins);
  return {definition, rules::set_up(*definition, 4)};
}

double strong_against_easy(const rules::Game& game) {
  const bots::Entrant strong = bots::entrant(bots::Level::strong, {std::chrono::microseconds{200}});
  const bots::Entrant easy = bots::entrant(bots::Level::easy);
  return bots::play(game, {.line_up = {strong, easy, strong, easy}, .matches = 200})
      .rates.at("strong")
      .mean();
}

TEST(TrickBot, PlaysForWhatTheGameSaysThatADealIsWorth) {
  const std::string fewest_tricks = "[SUB 0 (TEAM tricks)]";
  const double unaware = strong_against_easy(little_game("A K Q J", fewest_tricks));
  const double aware = strong_against_easy(
      little_game("A K Q J", fewest_tricks,
                  R"(<DEAL_WORTH arg0="SIDE" arg1="POINTS" arg2="TRICKS" integer="[SUB 0 TRICKS]"/>)"));
  EXPECT_LT(unaware, 0.55);
  EXPECT_GT(aware, 0.65);
}

TEST(TrickBot, LeavesAPromptInDhgToTheSearchForAnyGame) {
  const Sketch table{little_game("A K Q J", "(TEAM tricks)", R"X(
    <flow name="choice">
      <prompt id="choose">
        <move verb="resign" do="(WIN (NEXT WHO))"/> <move verb="play" worth="1" do="(WIN WHO)"/>
      </prompt>
    </flow>)X")};
  rules::Generator whim{"whim"};
  EXPECT_EQ(bots::advise(table.game, 0, whim, {std::chrono::milliseconds{2}}).action.verb, "play"_n);
}

TEST(TrickBot, IsRefusedToAGameThatIsNotForTwoPairs) {
  EXPECT_THAT(tests::fault_of([] { little_game("A K Q J", "0", "", "2 4"); }),
              testing::HasSubstr("'trick.bot' works only in a game with four seats and two teams"));
}

std::string review_of(std::string_view cards) {
  Sketch table{little_game("A:11 K:4 Q:3 J:2", "(TEAM tricks)")};
  const std::array hands{"AS QS JH JD", "KS JS QH QD", "AH KH JC QC", "AD KD AC KC"};
  for (const bool fills : {false, true}) {
    for (std::size_t seat = 0; seat < hands.size(); ++seat) {
      table.stack("zone:hand[" + std::to_string(seat) + "]", fills ? hands[seat] : "");
    }
  }
  for (const std::string_view card : world::words_of(cards)) {
    EXPECT_FALSE(is_played_out(table.game.tree()));
    table.act(rules::turn(table.game.tree()), "play", {{"card"_n, card}});
  }
  const rules::Game seen = table.game.view(world::spectator);
  EXPECT_TRUE(is_played_out(seen.tree()));
  std::string slips;
  for (const rules::Slip& slip : slips_in(seen.tree(), 0)) {
    slips += "trick " + std::to_string(slip.trick) + ", seat " + std::to_string(slip.seat) + ": " +
             slip.played + " for " + slip.better + " costs " + std::to_string(slip.points) + ". ";
  }
  return slips;
}

// The ace of spades and then hearts would take 61 of the 80 points. The queen gives them all to the king and
// seat 3's aces, but seat 1 ducks.
TEST(Review, NamesTheCardsThatCostPointsDearestFirst) {
  EXPECT_EQ(review_of("QS JS JC KC  AS KS QC KD  JH QH AH AC  KH AD JD QD"),
            "trick 1, seat 1: JS for KS costs 80. trick 1, seat 0: QS for AS costs 61. ");
}

}  // namespace
}  // namespace feltwork::cards
