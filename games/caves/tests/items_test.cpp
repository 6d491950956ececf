// Items, spells, trades and whispers.
#include "games/caves/tests/skirmish.h"

namespace feltwork::tests {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

// How the numbers of a creature differ from those of its twin.
std::string changes(const Skirmish& cave) {
  std::string text;
  for (const char* name : {"health", "armour", "speed", "bonus", "damage", "range", "swung", "nerve"}) {
    if (const int more = cave.number(pikeman, name) - cave.number(other_pikeman, name); more != 0) {
      text += std::string{text.empty() ? "" : " "} + name + " " + std::to_string(more);
    }
  }
  return text;
}

TEST(Items, DoWhatTheySayUntilAnotherTakesTheirSlot) {
  const std::vector<std::array<std::string, 4>> cases{
      {"sabre", "damage 1 swung 1", "fang", ""},
      {"maul", "bonus -2 damage 3", "fang", ""},
      {"dirk", "bonus 3", "fang", ""},
      {"sling", "range 2", "fang", ""},
      {"mail", "armour 3 speed -1", "thorns", ""},
      {"buckler", "armour 2", "thorns", ""},
      {"cloak", "armour 1 speed 1", "thorns", ""},
      {"amulet", "health 4", "boots", "speed 2"},
      {"horn", "bonus 1 nerve 8", "boots", "speed 2"},
      {"boots", "speed 2", "amulet", "health 4"},
      {"fury", "armour -2 damage 2", "dirk", "armour -2 bonus 3 damage 2"}};
  for (const auto& [first, with_first, second, with_second] : cases) {
    Skirmish cave{{{pikeman, "A1"}, {thane, "J10"}}};
    cave.use(first, "A1");
    EXPECT_EQ(changes(cave), with_first) << first;
    cave.use(second, "A1");
    EXPECT_EQ(changes(cave), with_second) << first;
    EXPECT_TRUE(cave.can("walk", pikeman, "A2"));
  }
}

TEST(Items, RunTheirCodeWhenTheirWearersHitOrAreStruck) {
  Skirmish cave{{{pikeman, "A1"}, {thane, "B1"}}};
  cave.give(pikeman, "health", 7);
  cave.give(pikeman, "shaken", 1);
  cave.give(thane, "shaken", 1);
  cave.use("fang", "A1");
  cave.use("thorns", "A1");
  cave.order("attack", pikeman, "B1");
  cave.roll(19);
  EXPECT_EQ(cave.number(pikeman, "health"), 9);
  const int before = cave.number(thane, "health");
  cave.order("attack", thane, "A1");
  cave.roll(19);
  EXPECT_EQ(cave.number(thane, "health"), before - 2);
}

TEST(Potions, AreOnlyForThoseWhoNeedThem) {
  Skirmish cave{{{pikeman, "A1"}, {lamplighter, "A3"}, {thane, "J10"}}};
  for (const char* potion : {"balm", "haste", "moonwater"}) {
    EXPECT_THROW(Skirmish{cave}.use(potion, "A1"), std::logic_error) << potion;
  }
  cave.give(pikeman, "health", 1);
  cave.give(pikeman, "dimmed", 1);
  cave.use("balm", "A1");
  cave.use("haste", "A1");
  cave.use("moonwater", "A3");
  EXPECT_EQ(cave.number(pikeman, "health"), 7);
  EXPECT_EQ(cave.number(lamplighter, "mana"), 5);
  EXPECT_TRUE(cave.can("walk", pikeman, "B1"));
}

TEST(Chests, GiveAnItemOfWhichOnlyTheFinderIsToldAndOnlyOnce) {
  Skirmish cave{{{pikeman, "A1"}, {thane, "J10"}}};
  cave.give(cave.square("B1"), "ground", "chest");
  cave.order("walk", pikeman, "B1");
  EXPECT_EQ(cave.said("event.found", "card"), cave.faces("zone:hand[0]"));
  EXPECT_THAT(cave.told(0), ElementsAre("event.opened", "event.found"));
  EXPECT_THAT(cave.told(1), ElementsAre("event.opened"));
  EXPECT_EQ(
      cave.at("player[0]", "score") + cave.game.tree()[cave.square("B1")].written(world::Name{"ground"}),
      "1");
}

// A lamplighter who knows every spell, and has cast one. Everyone began with 10 of 30 health.
Skirmish after(const std::string& spell, const std::string& target, int power) {
  const Skirmish::Places places{{lamplighter, "A1"}, {pikeman, "E2"}, {thane, "E1"}, {arbalist, "F1"}};
  Skirmish cave{places};
  cave.give(lamplighter, "spells", "gid201 gid202 gid203 gid204 gid205 gid206");
  for (const auto& [creature, place] : places) {
    cave.give(creature, "health_max", 30);
    cave.give(creature, "health", 10);
    cave.give(creature, "shaken", 1);
  }
  cave.order(target == "E2" ? "aid" : "conjure", lamplighter, target);
  cave.cast(spell, power);
  return cave;
}

std::vector<int> healths(const Skirmish& cave) {
  return {cave.number(lamplighter, "health"), cave.number(pikeman, "health"), cave.number(thane, "health"),
          cave.number(arbalist, "health")};
}

TEST(Spells, AreAsStrongAsTheirSignsWereWellDrawn) {
  EXPECT_THAT(healths(after("spark", "E1", 0)), ElementsAre(10, 10, 9, 10));
  EXPECT_THAT(healths(after("spark", "E1", 100)), ElementsAre(10, 10, 4, 10));
  EXPECT_THAT(healths(after("mend", "E2", 100)), ElementsAre(10, 20, 10, 10));
  EXPECT_THAT(healths(after("drain", "E1", 100)), ElementsAre(15, 10, 4, 10));
  EXPECT_THAT(healths(after("blaze", "E1", 100)), ElementsAre(10, 10, 6, 6));
  EXPECT_THROW(after("mend", "E1", 100), std::logic_error);
  EXPECT_THROW(after("spark", "F1", 100), std::logic_error);
}

TEST(Spells, WardUntilAHitAndSnareForOneActivation) {
  Skirmish warded = after("ward", "E2", 100);
  warded.act(0, "hold");
  EXPECT_EQ(warded.offered("attack", thane, "E2", "needs"),
            warded.number(pikeman, "armour") + 7 - warded.number(thane, "bonus"));
  warded.order("attack", thane, "E2");
  warded.roll(19);
  EXPECT_EQ(warded.number(pikeman, "warded"), 0);

  Skirmish snared = after("snare", "E1", 100);
  snared.act(0, "hold");
  EXPECT_FALSE(snared.can("walk", thane, "H1"));
  snared.act(1, "hold");
  EXPECT_EQ(snared.number(thane, "snared"), 0);
}

TEST(Spells, SpendACastersManaAndActivationWhereAScrollSpendsNeither) {
  Skirmish cave{{{lamplighter, "A1"}, {pikeman, "A2"}, {thane, "E1"}}};
  cave.give(lamplighter, "mana", 1);
  cave.use("blaze_scroll", "E1");
  EXPECT_EQ(cave.game.actions(0).at(0).ranges.at(0).gestures, "loop zigzag peak");
  cave.cast("blaze", 0);
  cave.order("conjure", lamplighter, "E1");
  cave.cast("spark", 0);
  EXPECT_EQ(cave.number(thane, "health"), cave.number(thane, "health_max") - 2);
  EXPECT_EQ(cave.number(lamplighter, "dimmed"), 1);
  cave.give(lamplighter, "dimmed", 0);
  EXPECT_FALSE(cave.can("conjure", lamplighter, "E1"));
}

Skirmish market() {
  Skirmish cave{{{pikeman, "A1"}, {thane, "J10"}, {queen, "J1"}}, 3};
  cave.stack("zone:hand[0]", "dirk boots");
  cave.stack("zone:hand[1]", "mail");
  cave.act(0, "trade", {{world::Name{"to"}, reference(cave.id("player[1]"))}});
  return cave;
}

TEST(Trades, SwapCardsOnlyIfBothAgreeAndOnceARound) {
  for (const auto& [answer, hands] : {std::pair{"swap", "boots mail/dirk"}, {"decline", "dirk boots/mail"}}) {
    Skirmish cave = market();
    cave.act(0, "offer");
    cave.act(1, "offer");
    cave.act(0, answer);
    EXPECT_EQ(cave.faces("zone:hand[0]") + "/" + cave.faces("zone:hand[1]"), hands);
    EXPECT_FALSE(cave.game.view(2).tree()[cave.id("zone:hand[1]/card")].find("card"_n)->value.known());
    EXPECT_THAT(cave.verbs(0), testing::EndsWith("use hold"));
  }
}

TEST(Gifts, AreNamedOnlyToWhoeverGetsThem) {
  Skirmish cave = market();
  cave.act(0, "give");
  EXPECT_EQ(cave.faces("zone:hand[1]"), "mail dirk");
  EXPECT_THAT(cave.told(1), Contains("event.given"));
  EXPECT_THAT(cave.told(2), Not(Contains("event.given")));
}

TEST(Whispers, ReachOneListenerOutOfTurnAndLeaveNoTraceInTheGame) {
  Skirmish cave{{{pikeman, "A1"}, {thane, "J10"}, {queen, "J1"}}, 3};
  const world::Tree before = cave.game.tree();
  cave.act(2, "whisper",
           {{world::Name{"to"}, reference(cave.id("player[1]"))}, {world::Name{"phrase"}, "truce"}});
  EXPECT_THAT(cave.told(1), ElementsAre("event.whispers", "event.whispered"));
  EXPECT_THAT(cave.told(0), ElementsAre("event.whispers"));
  EXPECT_TRUE(cave.game.tree() == before);
}

}  // namespace
}  // namespace feltwork::tests
