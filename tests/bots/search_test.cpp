// The search that serves every game, on small games whose right moves are known.
#include <gmock/gmock.h>

#include "bots/bot.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

rules::Advice advice_in(const Sketch& sketch, rules::Effort effort = {10ms}) {
  rules::Generator whim{"whim"};
  return bots::advise(sketch.game, std::countr_zero(sketch.game.prompt()->seats), whim, effort);
}

std::string told(const rules::Advice& advice) {
  return std::string{advice.action.verb.text()} + " " + advice.reason.written("text"_n);
}

// Whoever takes the last stick wins, so the right move leaves a multiple of four.
Sketch sticks(int count) {
  return Sketch{R"xml(<flow name="match">
    <action id="lay" do="(UPDATE GAME sticks )xml" +
                std::to_string(count) + R"xml()"/>
    <prompt id="take">
      <move verb="take" MANY="[BETWEEN 1 [MIN 3 (GAME sticks)] 1]" do="(UPDATE- GAME sticks MANY)"/>
    </prompt>
    <action id="pass_on" next="take" do="[IF (GAME sticks) (GIVE_TURN (NEXT TURN)) (WIN TURN)]"/>
  </flow>)xml"};
}

TEST(Search, LooksSeveralMovesAheadWithNoHelpFromTheGame) {
  for (const int count : {3, 5, 6, 7, 9, 10, 11}) {
    const rules::Advice advice = advice_in(sticks(count), {30ms});
    EXPECT_EQ(advice.action.fields.integer(world::Name{"many"}), count % 4) << count;
    EXPECT_EQ(told(advice), "take hint.wins");
  }
  EXPECT_EQ(advice_in(sticks(3)).reason.integer("percent"_n), 100);
  EXPECT_EQ(told(advice_in(sticks(1))), "take hint.only");
}

// Seat 1 has a secret coin, which is 2, and seat 0 wins by calling whether it is 1.
Sketch coin(const std::string& more = "") {
  return Sketch{more + R"xml(<secret name="coin" values="1..4"/><flow name="match">
    <action id="hide" do="(UPDATE [SEAT 1] coin 2) (GIVE_TURN [SEAT 0])"/>
    <prompt id="call">
      <move verb="one" do="(WIN [SEAT [IF [EQ ([SEAT 1] coin) 1] 0 1]])"/>
      <move verb="other" worth="1" do="(WIN [SEAT [IF [EQ ([SEAT 1] coin) 1] 1 0]])"/>
    </prompt>
  </flow>)xml"};
}

TEST(Search, GuessesASecretAsOftenAsTheGameFindsItPlausible) {
  const rules::Advice even = advice_in(coin());
  EXPECT_EQ(told(even), "other hint.wins");
  EXPECT_NEAR(even.reason.count("percent"_n), 75, 12);
  const rules::Advice read =
      advice_in(coin(R"xml(<PLAUSIBILITY arg0="PLAYER" integer="[IF [EQ (PLAYER coin) 1] 27 1]"/>)xml"));
  EXPECT_EQ(told(read), "one hint.wins");
  EXPECT_NEAR(read.reason.count("percent"_n), 90, 12);
}

// It never ends. A gamble brings 3.5 on average.
Sketch mine(const std::string& on_prompt, const std::string& on_dig = "") {
  return Sketch{R"xml(<flow name="match"><prompt id="work" )xml" + on_prompt + R"xml(>
      <move verb="dig" )xml" +
                on_dig + R"xml( do="(UPDATE+ WHO gold [RANDOM 1 6])"/>
      <move verb="sift" worth="1" do="(UPDATE+ WHO gold 2)"/>
    </prompt>
    <action id="pass_on" next="work" do="(GIVE_TURN (NEXT TURN))"/>
  </flow>)xml"};
}

const std::string by_gold = R"xml(evaluation="[SUB (WHO gold) ((NEXT WHO) gold)]")xml";

TEST(Search, KeepsToWorthUntilAnEvaluationShowsBetter) {
  EXPECT_EQ(advice_in(mine("")).action.verb.text(), "sift");
  EXPECT_EQ(told(advice_in(mine(by_gold))), "dig hint.ahead");
}

TEST(Search, TakesAPolicyInPlaceOfWorthWhichEasyDoesNot) {
  const Sketch sketch = mine("", R"xml(policy="[IF [EQ WHO BOT] 2 0]")xml");
  EXPECT_EQ(advice_in(sketch).action.verb.text(), "dig");
  rules::Generator whim{"whim"};
  EXPECT_EQ(bots::choose(sketch.game, 0, bots::Level::easy, whim).verb.text(), "sift");
}

TEST(Search, GivesTheGamesOwnReasonIfItHasOne) {
  EXPECT_EQ(told(advice_in(mine(by_gold, R"(because="Luck pays.")"))), "dig Luck pays.");
  EXPECT_EQ(told(advice_in(mine(by_gold, R"xml(because="[IF (WHO gold) rich '']")xml"))), "dig hint.ahead");
}

TEST(Search, ReportsAFaultInAnEvaluation) {
  EXPECT_THAT(fault_of([] { advice_in(mine(R"xml(evaluation="[DIV 1 (WHO silver)]")xml")); }),
              HasSubstr("game.xml:2:"));
}

TEST(Search, StopsAtItsDeadlineWhateverEffortIsLeft) {
  const auto now = rules::Effort::Clock::now;
  EXPECT_EQ(told(advice_in(mine(by_gold), {24h, now()})), "sift hint.usual");
  EXPECT_EQ(told(advice_in(mine(""), {24h, now() + 20ms})), "sift hint.usual");
}

// A function's answer is kept while moves are weighed.
TEST(Worth, DrawsAfreshInEachCallOfAFunction) {
  const Sketch sketch{R"xml(<WHIM integer="[ADD [SUM N [RANGE 1 40] N] [RANDOM 0 1000000]]"/>
    <flow name="match"><prompt id="ask">
      <move verb="same" worth="[EQ WHIM WHIM]"/>
      <move verb="fresh" worth="[NE WHIM WHIM]"/>
    </prompt></flow>)xml"};
  rules::Generator whim{"whim"};
  EXPECT_EQ(sketch.game.worthiest_action(0, whim).verb.text(), "fresh");
}

}  // namespace
}  // namespace feltwork::tests
