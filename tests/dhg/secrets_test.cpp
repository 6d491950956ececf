// A maker cannot give a secret away by accident.
#include <gmock/gmock.h>

#include "rules/sample.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string dealt(const std::string& nodes) {
  return R"x(<objects>
      <zone name="hand" each="seat"/><zone name="stock" facing="down"/><zone name="table" facing="up"/>
      <deck><face name="wolf" count="2" fangs="4"/><face name="lamb" count="4"/></deck>
    </objects>
    <secret name="guess" values="wolf lamb"/><secret name="bid" values="0..9"/>
    <MINE string="((TOP (TURN hand)) card)"/><ECHO arg0="X" string="X"/>
    <flow name="f"><action id="deal" do="(COLLECT) (SHUFFLE STOCK) (DEAL 1)"/>)x" +
         nodes + R"x(</flow>
    <flow name="inner" arg0="X"><prompt id="wait"><move verb="go"/></prompt></flow>)x";
}

std::string fault_in(const std::string& code) {
  return fault_of([&] { Sketch{dealt(R"(<action id="a" do=")" + code + R"("/>)")}; });
}

TEST(Secrets, CannotBeKeptOrToldInTheOpen) {
  for (const std::string code :
       {"(UPDATE GAME x MINE)", "(UPDATE GAME x [IF [EQ MINE wolf] 1 0])",
        "(LET X MINE) (UPDATE GAME x (ECHO X))", "(UPDATE+ GAME x ((TOP STOCK) fangs))",
        "(UPDATE GAME [CAT x MINE] 1)", "(UPDATE GAME x (DO 'MINE'))",
        "(FOR C [WHERE C STOCK (C fangs)] (UPDATE GAME x C))", "(TEXT PUBLIC MINE)",
        "(TEXT (NEXT TURN) psst what MINE)", "(SAY TURN MINE)", "(NOTICE x what MINE)",
        "(SOUND PUBLIC [CAT MINE .wav])", "(NEW TABLE MINE)", "(NEW TABLE flag of MINE)", "(TOKEN MINE TURN)",
        "(SCORE [MAP P SEATS [LENGTH MINE]] x)", "(UPDATE TURN bid 3) (UPDATE GAME x (TURN bid))"}) {
    EXPECT_THAT(fault_in(code), HasSubstr("a secret")) << code;
  }
  EXPECT_THAT(fault_of([] { Sketch{dealt(R"(<subflow id="a" flow="inner" X="MINE"/>)")}; }),
              HasSubstr("Declare <secret name=\"X\""));
}

TEST(Secrets, CanBeToldToThoseWhoKnowThemOrOnPurpose) {
  for (const std::string code :
       {"(TEXT PRIVATE MINE)", "(TEXT PUBLIC [REVEAL MINE])", "(SHOW (TURN hand)) (TEXT PUBLIC MINE)",
        "(PEEK (NEXT TURN) (TURN hand)) (TEXT PLAYERS MINE)", "(UPDATE TURN guess MINE)",
        "(LET X MINE) (UPDATE GAME x [COUNT STOCK])", "[IF [EQ MINE wolf] (TEXT PUBLIC howl)]"}) {
    EXPECT_EQ(fault_in(code), "") << code;
  }
  EXPECT_THAT(fault_in("(SHOW (TURN hand)) (COVER (TURN hand)) (TEXT PUBLIC MINE)"), HasSubstr("a secret"));
}

TEST(Secrets, StayOutOfErrorMessages) {
  for (const std::string code :
       {"(DEAL MINE)", "(GIVE_TURN MINE)", "(DO [CAT '(' MINE ')'])", "(SOUND PRIVATE [CAT MINE /])"}) {
    EXPECT_THAT(fault_in(code), testing::AllOf(Not(""), Not(HasSubstr("wolf")), Not(HasSubstr("lamb"))))
        << code;
  }
}

TEST(Secrets, DecideNeitherWhoIsAskedNorAnothersMoves) {
  EXPECT_THAT(fault_of([] {
                Sketch{dealt(R"(<prompt id="a" who="[IF [EQ MINE wolf] TURN]"><move verb="go"/></prompt>)")};
              }),
              HasSubstr("Who is asked must follow from what everyone can see"));
  EXPECT_THAT(fault_of([] {
                Sketch{dealt(R"(<prompt id="a" who="PLAYERS"><move verb="go" if="[NE MINE x]"/></prompt>)")};
              }),
              HasSubstr("A player's moves must follow from what that player can see"));
}

TEST(Secrets, AMoveNamesOnlyTheFacesThatItsSeatSees) {
  const Sketch sketch{
      dealt(R"x(<prompt id="a"><move verb="take" CARD="[MAP P PLAYERS [ITEMS (P hand)]]"/></prompt>)x")};
  const rules::Actions offers = sketch.game.actions(0);
  ASSERT_EQ(offers.size(), 2);
  EXPECT_TRUE(offers[0].fields.has("card"_n));
  EXPECT_FALSE(offers[1].fields.has("card"_n));
}

TEST(Secrets, ASealedBidIsSeenByItsSeatUntilExposedAndGuessedByOthers) {
  Sketch sketch{dealt(
      R"x(<prompt id="bid" who="PLAYERS"><move verb="bid" N="[BETWEEN 0 9]" do="(UPDATE WHO bid N)"/></prompt>
    <action id="open" do="(FOR P PLAYERS (EXPOSE P bid))"/><subflow id="wait" flow="inner" X="1"/>)x")};
  sketch.act(0, "bid", {{"n"_n, 7}});
  const auto bid_seen_by = [&](const rules::Game& game) {
    return game.tree()[sketch.id("player")].count("bid"_n, -1);
  };
  EXPECT_EQ(bid_seen_by(sketch.game.view(0)), 7);
  EXPECT_EQ(bid_seen_by(sketch.game.view(1)), -1);
  std::set<int> guesses;
  for (int round = 0; round < 200; ++round) {
    guesses.insert(bid_seen_by(rules::sample(sketch.game.view(1), sketch.chance)));
  }
  EXPECT_EQ(guesses.size(), 10);
  sketch.act(1, "bid", {{"n"_n, 2}});
  EXPECT_EQ(bid_seen_by(sketch.game.view(world::spectator)), 7);
  EXPECT_THAT(fault_in("(UPDATE TURN bid 10)"), HasSubstr("not among those that the secret 'bid' declares"));
}

TEST(Secrets, GoWithCodeThatIsMadeFromThem) {
  EXPECT_THAT(fault_in("(DO [CAT '(UPDATE GAME seen ' MINE ')'])"), HasSubstr("a secret"));
  EXPECT_EQ(fault_in("(DO [REVEAL [CAT '(UPDATE GAME seen ' MINE ')']]) (UPDATE GAME x 1)"), "");
}

world::Audience audience(const Sketch& sketch, std::string_view path, world::Name name) {
  return sketch.game.tree()[sketch.id(path)].find(name)->audience;
}

TEST(Secrets, FollowTheirObjectToAnotherSeat) {
  const Sketch sketch{dealt(
      R"x(<action id="a" do="(NEW TABLE first bid 5 seat TURN) (UPDATE (NEW TABLE second seat TURN bid 5) seat 1)"/>)x")};
  EXPECT_EQ(audience(sketch, "zone:table/piece:first", "bid"_n), world::only(0));
  EXPECT_EQ(audience(sketch, "zone:table/piece:second", "bid"_n), world::only(1));
}

TEST(Secrets, DiceAndCardsAreSeenAsTheirPlaceLetsThemBe) {
  Sketch sketch{
      R"x(<objects><zone name="cup" each="seat"><die/></zone><zone name="box" facing="down"><die pips="2"/></zone>
      <zone name="stock"><die/></zone><deck ranks="A" suits="S"/><board name="cloth" columns="1" rows="1"/></objects>
    <flow name="f"><action id="a" do="(ROLL (TURN cup)) (ROLL STOCK) (COLLECT) (PUT (TOP STOCK) [FIRST CLOTH])"/>
      <prompt id="p" next="p"><move verb="lift" do="(SHOW (TURN cup))"/><move verb="tip" do="(TIP (TOP (TURN cup)) 3)"/></prompt></flow>)x"};
  EXPECT_EQ(audience(sketch, "zone:cup/die", "pips"_n), world::only(0));
  EXPECT_EQ(audience(sketch, "zone:box/die", "pips"_n), world::no_one);
  EXPECT_EQ(audience(sketch, "zone:stock/die", "pips"_n), world::everyone);
  EXPECT_EQ(audience(sketch, "board/square/card", "card"_n), world::no_one);
  EXPECT_TRUE(rules::sample(sketch.game.view(1), sketch.chance).view(1).tree() == sketch.game.view(1).tree());
  sketch.act(0, "lift");
  EXPECT_EQ(audience(sketch, "zone:cup/die", "pips"_n), world::everyone);
  sketch.act(0, "tip");
  EXPECT_EQ(audience(sketch, "zone:cup/die", "pips"_n), world::only(0));
}

TEST(Secrets, ASampleKeepsTheDecksCounts) {
  Sketch sketch{dealt(R"(<subflow id="wait" flow="inner" X="1"/>)")};
  const world::Tree guessed = rules::sample(sketch.game.view(0), sketch.chance).tree();
  std::multiset<std::string_view> faces;
  for (const world::NodeId card : guessed.with_secrets()) {
    faces.insert(guessed[card].text("card"_n));
  }
  EXPECT_THAT(faces, ElementsAre("lamb", "lamb", "lamb", "lamb", "wolf", "wolf"));
}

}  // namespace
}  // namespace feltwork::tests
