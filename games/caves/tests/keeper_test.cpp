// The strong bot as the keeper, in the second seat.
#include "games/caves/tests/skirmish.h"

namespace feltwork::tests {
namespace {

constexpr int seeds = 5;
constexpr auto other_spider = static_cast<Creature>(spider + 1);

// The adventurers have acted, and of the horde only this one has not.
Skirmish keepers_turn(const Skirmish::Places& places, Creature ready) {
  Skirmish cave{places, 2, {{"keeper", 1}}};
  for (const auto& [creature, place] : places) {
    cave.give(creature, "dimmed", creature >= wyrm && creature != ready ? 1 : 0);
  }
  cave.act(0, "hold");
  return cave;
}

rules::Advice advice_in(const Skirmish& cave, int seed) {
  rules::Generator whim{std::to_string(seed)};
  return bots::advise(cave.game, 1, whim, {std::chrono::milliseconds{30}});
}

TEST(StrongKeeper, GoesRoundAFoeToFlankIt) {
  const Skirmish cave =
      keepers_turn({{pikeman, "E5"}, {other_spider, "E4"}, {spider, "B5"}, {wyrm, "J10"}}, spider);
  for (int seed = 0; seed < seeds; ++seed) {
    const rules::Advice advice = advice_in(cave, seed);
    EXPECT_EQ(advice.action.fields.integer("square"_n), cave.square("E6"));
    EXPECT_EQ(advice.reason.text("text"_n), "hint.flank");
  }
}

TEST(StrongKeeper, StrikesTheFoeWhoBesetsTheWyrmBeforeAWeakerOne) {
  Skirmish cave =
      keepers_turn({{pikeman, "E5"}, {other_pikeman, "G5"}, {spider, "F5"}, {wyrm, "D5"}}, spider);
  cave.give(other_pikeman, "health", 9);
  for (int seed = 0; seed < seeds; ++seed) {
    const rules::Advice advice = advice_in(cave, seed);
    EXPECT_EQ(advice.action.fields.integer("square"_n), cave.square("E5"));
    EXPECT_EQ(advice.reason.text("text"_n), "hint.guard");
  }
}

TEST(StrongKeeper, TakesAWoundedWyrmOutOfReachWhereEasyWouldCharge) {
  for (const bots::Level level : {bots::Level::easy, bots::Level::strong}) {
    Skirmish cave = keepers_turn({{pikeman, "A5"}, {captain, "A6"}, {spider, "C5"}, {wyrm, "E5"}}, wyrm);
    cave.give(wyrm, "health", 5);
    cave.give(wyrm, "mana", 0);
    while (cave.asked() == 1 && cave.at("", "round") == "1") {
      bots::step(cave.game, {level, level}, cave.chance, {nullptr, &cave.chance});
    }
    const int column = cave.number(cave.game.tree()[wyrm].parent, "column");
    EXPECT_EQ(column > 5, level == bots::Level::strong) << column;
  }
}

}  // namespace
}  // namespace feltwork::tests
