// Cards, boards, dice, tokens and scores, as code handles them.
#include <gmock/gmock.h>

#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;

const std::string card_table = R"x(<objects>
    <zone name="hand" each="seat"/><zone name="stock" facing="down"/><zone name="trick" facing="up"/><zone name="pouch"/>
    <deck ranks="9 10 A" suits="S H"><face name="AH" points="5"/><face name="joker" count="2"/></deck>
    <deck name="spells" zone="pouch" packs="2"><face name="fire" cast="(UPDATE GAME cast (SELF card))"/></deck>
  </objects>
  <FACES arg0="CARDS" list="[REVEAL [MAP C CARDS (C card)]]"/>
  <THE arg0="FACE" object="[REVEAL [FIRST [WHERE C STOCK [EQ (C card) FACE]]]]"/>
  <PLAYED arg0="CARD" arg1="PLAYER" action="(UPDATES GAME last [CAT (CARD rank) / (CARD suit) / (PLAYER seat)])"/>)x";

std::string after_collecting(const std::string& code) {
  return value_of("{(COLLECT) " + code + "}", card_table);
}

TEST(Cards, EachDeckStartsInItsZone) {
  EXPECT_EQ(after_collecting("(FACES STOCK)"), "9S 10S AS 9H 10H AH joker joker");
  EXPECT_EQ(after_collecting("(DEAL 2) (PUT POUCH STOCK) (COLLECT) [LIST [COUNT STOCK] (FACES POUCH)]"),
            "8 fire fire");
  EXPECT_THAT(fault_of([] { after_collecting("(PUT POUCH STOCK) (SHUFFLE STOCK) 1"); }),
              HasSubstr("different decks"));
}

TEST(Cards, HaveTheAttributesAndCodeOfTheirFaces) {
  EXPECT_EQ(after_collecting("[REVEAL [SUM C STOCK (C points)]]"), "5");
  EXPECT_EQ(after_collecting("(PUT POUCH TRICK) (DO ((TOP TRICK) cast)) (GAME cast)"), "fire");
}

TEST(Cards, AreDealtFromTheTurnOnAndDrawnAsFarAsThereAreAny) {
  EXPECT_EQ(after_collecting("(GIVE_TURN [SEAT 1]) (DEAL 2 1) [MAP P SEATS [COUNT (P hand)]]"), "2 3 3");
  EXPECT_EQ(after_collecting("(DRAW TURN) (DRAW TURN 9 POUCH) (FACES (TURN hand))"), "joker fire fire");
}

TEST(Cards, GoToTheHandOfTheSeatWhateverTheOrderOfTheZones) {
  EXPECT_EQ(value_of("{(COLLECT) (DRAW TURN) [COUNT (TURN hand)]}",
                     R"(<objects><zone name="stock"/><deck ranks="A" suits="S"/>
    <zone name="hand" seat="1"/><zone name="hand" seat="0"/></objects>)"),
            "1");
}

TEST(Cards, PlayingOneCallsTheHook) {
  EXPECT_EQ(
      after_collecting("(PUT (THE 10H) ([SEAT 2] hand)) (PLAY (TOP ([SEAT 2] hand)) TRICK) (GAME last)"),
      "10/H/2");
}

TEST(Cards, TricksGoByTheRulesThatStepsUse) {
  const std::string laid = "(PLAY (THE 10H) TRICK) (PUT [LIST (THE 9H) (THE 'AS')] (TURN hand)) ";
  EXPECT_EQ(after_collecting(laid + "(FACES [REVEAL [FOLLOWS (TURN hand) TRICK]])"), "9H");
  EXPECT_EQ(after_collecting(laid + "(PUT (TURN hand) TRICK) (FACES [LIST [TAKES TRICK] [TAKES TRICK 'S']])"),
            "10H AS");
}

TEST(Cards, ThoseThatARankingLeavesOutRankLowest) {
  EXPECT_EQ(
      value_of(
          "{(COLLECT) [REVEAL ([TAKES STOCK] order)]}",
          R"(<objects><zone name="stock"/><deck ranks="2 K" suits="S"/><ranking plain="A K"/></objects>)"),
      "13");
}

TEST(Boards, KnowTheirSquares) {
  const std::string board = R"x(<objects><board name="grid" columns="4" rows="3">
      <square name="well" column="1" row="1"/><piece name="king" column="3" row="0"/><piece seat="3" column="0" row="0"/>
    </board></objects><SPOTS arg0="SQUARES" list="[MAP S SQUARES [CAT (S column) (S row)]]"/>)x";
  for (const auto& [code, value] :
       std::vector<std::pair<std::string, std::string>>{{"(SPOTS [BESIDE WELL])", "10 01 21 12"},
                                                        {"(SPOTS [AROUND KING])", "20 21 31"},
                                                        {"(SPOTS [RAY KING -1 1])", "21 12"},
                                                        {"[LIST [AT GRID 4 0] [BEYOND KING 0 -1]]", ""},
                                                        {"[DISTANCE KING WELL]", "2"},
                                                        {"[EQ [NTH GRID 6] WELL]", "1"},
                                                        {"(SPOTS [PIECES GRID])", "30"},
                                                        {"{(PUT KING WELL) (SPOTS KING)}", "11"},
                                                        {"((NEW WELL frog seat [SEAT 2] legs 4) seat)", "2"},
                                                        {"{(REMOVE KING) [COUNT [PIECES GRID]]}", "0"}}) {
    EXPECT_EQ(value_of(code, board), value) << code;
  }
}

TEST(Dice, ShowEveryFace) {
  EXPECT_EQ(value_of("[SORT N [DISTINCT [MAP I [RANGE 1 50] {(ROLL CUP) [MAP D CUP (D pips)]}]] N]",
                     R"(<objects><zone name="cup"><die sides="4" copies="2"/></zone></objects>)"),
            "1 2 3 4");
}

TEST(Scores, AddUpOnTheSheetAndTokensPassFromHandToHand) {
  const Sketch sketch{R"x(<objects><sheet/></objects><flow name="f"><action id="a" do="
    (SCORE '1 2' first) (SCORE '10 -5' second) (TOKEN dealer TURN) (TOKEN dealer (NEXT [HOLDER dealer]))"/></flow>)x"};
  EXPECT_EQ(sketch.at("sheet/line[1]", "value1") + " " + sketch.at("sheet/line[1]", "total1") + " " +
                sketch.at("player", "score"),
            "-5 -3 11");
  EXPECT_EQ(sketch.at("player[1]/token", "text"), "token.dealer");
  EXPECT_FALSE(sketch.game.tree().at("player/token"));
}

}  // namespace
}  // namespace feltwork::tests
