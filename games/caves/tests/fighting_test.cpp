// Moving, attacking, commanders and morale.
#include "games/caves/tests/skirmish.h"

namespace feltwork::tests {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST(Moving, GoesAsFarAsItsSpeedAndTwiceAtMost) {
  Skirmish cave{{{pikeman, "A1"}, {other_pikeman, "A10"}, {arbalist, "J10"}}};
  EXPECT_TRUE(cave.can("walk", pikeman, "E5"));
  EXPECT_FALSE(cave.can("walk", pikeman, "F1"));
  cave.order("walk", pikeman, "E1");
  EXPECT_FALSE(cave.can("walk", other_pikeman, "B10"));
  cave.order("walk", pikeman, "I1");
  EXPECT_EQ(cave.position(), "activate 0");
  EXPECT_FALSE(cave.can("walk", pikeman, "J1"));
}

TEST(Moving, PassesFriendsButNotRockAndPaysDoubleForRoughGround) {
  Skirmish cave{{{pikeman, "A1"}, {other_pikeman, "B1"}, {arbalist, "J10"}}};
  cave.lay("rocks", "A2 B2 C2 D2 E2");
  EXPECT_TRUE(cave.can("walk", pikeman, "E1"));
  EXPECT_FALSE(cave.can("walk", pikeman, "B1") || cave.can("walk", pikeman, "A2") ||
               cave.can("walk", pikeman, "A3"));
  cave.lay("rough", "C1");
  EXPECT_TRUE(cave.can("walk", pikeman, "D1"));
  EXPECT_FALSE(cave.can("walk", pikeman, "E1"));
}

TEST(Moving, EndsBesideAFoeAndNotesWhatIsSeenFromThere) {
  Skirmish cave{{{pikeman, "A1"}, {arbalist, "D2"}}};
  cave.lay("rocks", "A2 B2 C2");
  EXPECT_FALSE(cave.can("walk", pikeman, "D1"));
  cave.order("walk", pikeman, "C1");
  const std::string sight = cave.game.tree()[pikeman].written(world::Name{"sight"}) + " ";
  EXPECT_THAT(sight, HasSubstr(reference(cave.square("J1")) + " "));
  EXPECT_THAT(sight, Not(HasSubstr(reference(cave.square("C3")) + " ")));
}

TEST(FreeAttacks, ComeFromEachFoeThatIsLeftBehindOnceThePieceHasMoved) {
  Skirmish cave{{{pikeman, "E5"}, {arbalist, "F5"}, {other_arbalist, "F4"}}};
  EXPECT_EQ(cave.offered("walk", pikeman, "E4", "risk"), 0);
  EXPECT_EQ(cave.offered("walk", pikeman, "E6", "risk"), 1);
  EXPECT_EQ(cave.offered("walk", pikeman, "B5", "risk"), 2);
  cave.order("walk", pikeman, "B5");
  EXPECT_EQ(cave.game.tree()[pikeman].parent, cave.square("B5"));
  EXPECT_EQ(cave.position(), "strike 1");
  cave.roll(2);
  cave.roll(19);
  EXPECT_EQ(cave.said("event.hurt", "creature"), reference(pikeman));
  EXPECT_EQ(cave.position(), "follow_up 0");
}

TEST(FreeAttacks, EndTheActivationOfACreatureThatTheyFell) {
  Skirmish cave{{{pikeman, "E5"}, {captain, "A10"}, {arbalist, "F5"}, {other_arbalist, "F4"}}};
  cave.give(pikeman, "health", 1);
  cave.order("walk", pikeman, "B5");
  cave.roll(19);
  EXPECT_EQ(cave.game.tree()[pikeman].parent, cave.id("zone:fallen"));
  EXPECT_EQ(cave.position() + " " + cave.at("player[1]", "score"), "activate 0 1");
}

// What a pikeman with a bonus and a damage of 4 takes from a target.
int harm(int pips, int armour) {
  Skirmish cave{{{pikeman, "A1"}, {thane, "B1"}}};
  cave.give(thane, "armour", armour);
  cave.give(thane, "nerve", 20);
  cave.give(pikeman, "bonus", 4);
  cave.give(pikeman, "damage", 4);
  cave.order("attack", pikeman, "B1");
  cave.roll(pips);
  return cave.number(thane, "health_max") - cave.number(thane, "health");
}

TEST(Attacks, HitWhenRollAndBonusReachTheArmourButATwentyDoublesAndAOneMisses) {
  EXPECT_EQ(harm(10, 15), 0);
  EXPECT_EQ(harm(11, 15), 4);
  EXPECT_EQ(harm(20, 30), 8);
  EXPECT_EQ(harm(1, 2), 0);
}

TEST(Attacks, GainTwoFromAnAllyOnTheOppositeSideAndAreExplained) {
  const auto needed = [](Creature third, const std::string& place) {
    return Skirmish{{{pikeman, "D4"}, {thane, "E5"}, {third, place}}}.offered("attack", pikeman, "E5",
                                                                              "needs");
  };
  EXPECT_EQ(needed(other_pikeman, "F6"), needed(other_pikeman, "F5") - 2);
  EXPECT_EQ(needed(arbalist, "F6"), needed(other_pikeman, "F5"));
  Skirmish cave{{{pikeman, "D4"}, {thane, "E5"}, {other_pikeman, "F6"}}};
  cave.give(pikeman, "bonus", 5);
  cave.give(thane, "armour", 17);
  cave.order("attack", pikeman, "E5");
  cave.roll(10);
  EXPECT_EQ(cave.said("event.sum.flanking", "roll bonus flank armour outcome"), "10 5 2 17 hit");
}

// The roll that a shot from A1 needs, above what it needs in the open; or far below 0 if there is no shot.
int shot_at(const std::string& target, const std::string& list, const std::string& squares,
            const std::string& bystander = "J10") {
  Skirmish cave{{{pikeman, "A1"}, {arbalist, target}, {other_arbalist, bystander}}};
  cave.give(pikeman, "range", 4);
  cave.lay(list, squares);
  return cave.offered("attack", pikeman, target, "needs") - cave.number(arbalist, "armour") +
         cave.number(pikeman, "bonus");
}

TEST(Shots, NeedRangeSightAndNoFoeAtHandAndCoverAddsFour) {
  EXPECT_EQ(shot_at("E1", "rocks", ""), 0);
  EXPECT_LT(shot_at("F1", "rocks", ""), 0);
  EXPECT_LT(shot_at("E1", "rocks", "C1"), 0);
  EXPECT_LT(shot_at("E1", "rocks", "", "A2"), 0);
  EXPECT_EQ(shot_at("D4", "rocks", "C2"), 4);
  EXPECT_EQ(shot_at("E1", "heaps", "D1"), 4);
  EXPECT_EQ(shot_at("E1", "rocks", "", "C1"), 4);
}

TEST(Commanders, ReachFollowersWithinSixSquares) {
  const auto needed = [](Creature commander, const std::string& place) {
    return Skirmish{{{pikeman, "A1"}, {arbalist, "A2"}, {commander, place}}}.offered("attack", pikeman, "A2",
                                                                                     "needs");
  };
  EXPECT_EQ(needed(captain, "G1"), needed(captain, "H1") - 1);
  EXPECT_EQ(needed(thane, "G1"), needed(thane, "H1") + 1);
}

TEST(Swords, DoDamageByTheSwingAndACommandersLampFollowsItsHealth) {
  for (const auto& [force, more] : {std::pair{0, -2}, {60, 0}, {100, 2}}) {
    Skirmish cave{{{captain, "A1"}, {thane, "B1"}}};
    cave.give(thane, "health_max", 20);
    cave.give(thane, "health", 20);
    cave.order("attack", captain, "B1");
    cave.roll(19);
    cave.act(0, "swing", {{world::Name{"force"}, force}});
    EXPECT_EQ(cave.number(thane, "health"), 20 - cave.number(captain, "damage") - more);
    EXPECT_EQ(cave.number(cave.id("player[1]"), "lamp"), 5 * cave.number(thane, "health"));
  }
}

// A hit that leaves an arbalist of 20 with so much health.
Skirmish wounded_to(int health, int nerve, bool was_shaken = false) {
  Skirmish cave{{{pikeman, "A1"}, {captain, "J10"}, {arbalist, "B1"}, {thane, "H1"}}};
  cave.give(arbalist, "health_max", 20);
  cave.give(arbalist, "health", health + cave.number(pikeman, "damage"));
  cave.give(arbalist, "nerve", nerve);
  cave.give(arbalist, "shaken", was_shaken ? 1 : 0);
  cave.order("attack", pikeman, "B1");
  cave.roll(19);
  return cave;
}

TEST(Morale, IsTestedOnceAtHalfHealthAndACreatureThatFailsFlees) {
  EXPECT_THAT(wounded_to(11, -30).told(0), Not(Contains(HasSubstr("morale"))));
  EXPECT_THAT(wounded_to(5, -30, true).told(0), Not(Contains(HasSubstr("morale"))));
  const Skirmish brave = wounded_to(10, 30);
  EXPECT_EQ(brave.said("event.morale_led", "lead outcome"), "4 stands");
  EXPECT_EQ(brave.number(arbalist, "shaken"), 1);
  const Skirmish timid = wounded_to(10, -30);
  EXPECT_EQ(timid.game.tree()[arbalist].parent, timid.id("zone:fallen"));
  EXPECT_EQ(timid.at("player[0]", "score"), "1");
}

}  // namespace
}  // namespace feltwork::tests
