// What DHG's expressions give.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;
using Cases = std::vector<std::pair<std::string, std::string>>;

void expect_values(const Cases& cases, const std::string& elements = "") {
  for (const auto& [code, value] : cases) {
    EXPECT_EQ(value_of(code, elements), value) << code;
  }
}

TEST(Dhg, Reckons) {
  expect_values({{"[ADD 1 2 '3']", "6"},
                 {"(SUB 10 1 2)", "7"},
                 {"[MUL -3 4]", "-12"},
                 {"[DIV -7 2]", "-4"},
                 {"[MOD -1 4]", "3"},
                 {"[MIN 3 1 2]", "1"},
                 {"[MAX 3 1 2]", "3"},
                 {"[ABS -5]", "5"},
                 {"[ADD (GAME nothing) 1]", "1"},
                 {"[LIST [LT 1 2] [LE 2 2] [GT 1 2] [GE 1 2]]", "1 1 0 0"}});
}

RC_GTEST_PROP(Dhg, AQuotientAndItsRemainderGiveTheNumberBack, (int number, int by)) {
  RC_PRE(by != 0);
  const std::string pair = std::to_string(number) + " " + std::to_string(by);
  RC_ASSERT(value_of("[ADD [MUL [DIV " + pair + "] " + std::to_string(by) + "] [MOD " + pair + "]]") ==
            std::to_string(number));
  RC_ASSERT(value_of("[LT [ABS [MOD " + pair + "]] [ABS " + std::to_string(by) + "]]") == "1");
}

TEST(Dhg, NumbersThatDoNotFitAreFaultsAndNotWrongAnswers) {
  for (const std::string code :
       {"[ADD 9223372036854775807 1]", "[MUL 4294967296 4294967296]", "[ABS -9223372036854775808]",
        "[DIV -9223372036854775808 -1]", "[RANGE 9223372036854775807 9223372036854775807]"}) {
    EXPECT_THAT(fault_of([&] { value_of(code); }), HasSubstr("too large")) << code;
  }
  EXPECT_EQ(fault_of([] { value_of("[DIV 1 0]"); }), "game.xml:2:56: cannot divide by zero");
}

TEST(Dhg, Decides) {
  expect_values({{"[IF [EQ 1 1] yes no]", "yes"},
                 {"[IF FALSE yes]", ""},
                 {"[EQ 201 '201']", "1"},
                 {"[EQ 0 '']", "1"},
                 {"[EQ a 0]", "0"},
                 {"[NE a b]", "1"},
                 {"[EQ [LIST 1 2] [RANGE 1 2]]", "1"},
                 {"[NOT [LIST]]", "1"},
                 {"[AND FALSE [DIV 1 0]]", "0"},
                 {"[OR TRUE [DIV 1 0]]", "1"}});
}

TEST(Dhg, AnEmptyZoneAndAnAttributeWrittenFalseFailATest) {
  expect_values(
      {{"[LIST [NOT BOX] [NOT [FIRST GRID]] [NOT (TURN folded)] (TURN y) ([SEAT 1] y)]", "1 0 1 200 -100"}},
      R"(<objects><player y="200" folded="False"/><zone name="box"/><board name="grid" columns="1" rows="1"/></objects>)");
}

TEST(Dhg, CountsTextsInCharacters) {
  expect_values({{"[CAT 'it''s ' 3 &quot; o'clock&quot;]", "it's 3 o'clock"},
                 {"[LENGTH 'Πιλόττα']", "7"},
                 {"[PART 'Πιλόττα' 3 2]", "λό"},
                 {"[PART abc 2]", "bc"},
                 {"[PART abc 9 -1]", ""},
                 {"[FIND 'Πιλόττα' 'ττ']", "5"},
                 {"[FIND abc x]", "0"},
                 {"[REPLACE banana an 'AN']", "bANANa"}});
}

TEST(Dhg, WorksOnLists) {
  expect_values({{"[WHERE N [RANGE 1 9] [EQ [MOD N 3] 0]]", "3 6 9"},
                 {"[MAP N '1 2' [LIST N x]]", "1 x 2 x"},
                 {"[SUM N [RANGE 10 0 -5] N]", "15"},
                 {"[BEST W 'aa b cc' [LENGTH W]]", "aa cc"},
                 {"[SORT W 'ccc aa b dd' [LENGTH W]]", "b aa dd ccc"},
                 {"[ANY N '1 2' [EQ N 2]]", "1"},
                 {"[ALL N '1 2' [EQ N 2]]", "0"},
                 {"[LIST [FIRST 'a b c'] [NTH 'a b c' 2] [LAST 'a b c'] [NTH a 2]]", "a b c"},
                 {"[WITHOUT 'a b c b' b]", "a c"},
                 {"[DISTINCT '1 2 1']", "1 2"},
                 {"[POSITION c 'a b c']", "3"},
                 {"[IN 2 '1 2']", "1"},
                 {"[COUNT PLAYERS]", "3"},
                 {"[EMPTY '']", "1"},
                 {"[ITEMS 'a  b']", "a b"},
                 {"[IN [PICK 'a b'] 'a b']", "1"}});
}

TEST(Dhg, KeepsAListInAnAttributeEvenIfItHasOneObject) {
  EXPECT_EQ(value_of("{(UPDATE GAME kept [LIST BOX]) [COUNT (GAME kept)]}",
                     R"(<objects><zone name="box"/></objects>)"),
            "1");
}

TEST(Dhg, ALocalLastsToTheEndOfItsSequence) {
  expect_values({{"{(LET N 1) {(LET N [ADD N 1]) (SET N 5)} N}", "1"},
                 {"{(LET N 0) (FOR I '1 2 3' (LET J I) (SET N [ADD N J])) N}", "6"},
                 {"{(LET N 1) (WHILE [LT N 100] (SET N [MUL N 3])) (REPEAT 2 (SET N [ADD N 1])) N}", "245"},
                 {"{; a remark, with a ) in it\n 7}", "7"}});
  EXPECT_THAT(fault_of([] { value_of("{[IF TRUE (LET N 1)] N}"); }), HasSubstr("nothing here is called 'N'"));
}

TEST(Dhg, AFunctionGivesTheTypeThatItsAttributeNames) {
  expect_values({{"(FIB 15)", "610"},
                 {"(SOME 'x')", "1"},
                 {"[COUNT (WORDS 'a b')]", "2"},
                 {"(SHOUT 5)", "5!"},
                 {"(LEADER seat)", "0"},
                 {"(PAIR (PAIR 1 2) (PAIR 3 4))", "1234"}},
                R"x(<FIB arg0="N" integer="[IF [LT N 2] N [ADD (FIB [SUB N 1]) (FIB [SUB N 2])]]"/>
                    <SOME arg0="X" bool="X"/> <WORDS arg0="X" list="X"/> <SHOUT arg0="X" string="[CAT X !]"/>
                    <LEADER object="[FIRST PLAYERS]"/> <PAIR arg0="A" arg1="B" string="[CAT A B]"/>)x");
}

TEST(Dhg, AGamesOwnNameOutranksABuiltIn) {
  EXPECT_EQ(value_of("(MAX 1 2)", R"(<MAX arg0="A" arg1="B" integer="A"/>)"), "1");
}

TEST(Dhg, RandomNumbersFollowTheSeedAndCoverTheirRange) {
  const std::string draws = "[MAP N [RANGE 1 200] [RANDOM -1 2]]";
  EXPECT_EQ(value_of(draws), value_of(draws));
  EXPECT_EQ(value_of("[SORT N [DISTINCT " + draws + "] N]"), "-1 0 1 2");
}

TEST(Dhg, TurnsSkipThoseWhoAreOutEitherWayRound) {
  expect_values(
      {{"((NEXT TURN) seat)", "1"},
       {"{(TURN_ABOUT) ((NEXT TURN) seat)}", "2"},
       {"{(UPDATE [SEAT 1] out 1) [LIST ((NEXT TURN) seat) [COUNT PLAYERS] [COUNT SEATS]]}", "2 2 3"},
       {"{(GIVE_TURN [SEAT -2]) [MAP P (OTHERS TURN) (P seat)]}", "2 0"}});
}

}  // namespace
}  // namespace feltwork::tests
