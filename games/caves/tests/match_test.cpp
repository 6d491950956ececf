// Whole matches: the maps, the rounds, the keeper, what devices rely on, and a change of rules.
#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "games/caves/tests/skirmish.h"
#include "rules/amend.h"
#include "rules/setup.h"
#include "tests/support/practice_table.h"

namespace feltwork::tests {
namespace {

TEST(Maps, AreTheSameFromEveryCornerAndDifferFromOneAnother) {
  std::set<std::string> maps;
  for (const int map : {1, 2, 3}) {
    const Sketch cave = bundled("caves", 4, {{"map", map}});
    const auto ground = [&](int column, int row) {
      return cave.at("board/square[" + std::to_string(10 * row + column) + "]", "ground");
    };
    std::string whole;
    for (int place = 0; place < 100; ++place) {
      EXPECT_EQ(ground(place % 10, place / 10), ground(9 - place / 10, place % 10));
      whole += ground(place % 10, place / 10) + ",";
    }
    maps.insert(whole);
  }
  EXPECT_EQ(maps.size(), 3U);
}

TEST(Rounds, GoByInitiativeTwoCreaturesAtATime) {
  Sketch cave = bundled("caves", 3);
  std::vector<int> rolls;
  while (cave.at("", "round") == "1") {
    const world::Seat seat = cave.position().back() - '0';
    rolls.push_back(std::stoi(cave.at("player[" + std::to_string(seat) + "]", "initiative")));
    cave.act(seat, "walk");
    cave.act(seat, "stay");
  }
  std::vector<int> order{rolls[0], rolls[2], rolls[4]};
  std::ranges::sort(order, std::greater{});
  ASSERT_EQ(rolls.size(), 12U);
  for (std::size_t place = 0; place < rolls.size(); ++place) {
    EXPECT_EQ(rolls[place], order[place / 2 % 3]);
  }
}

void rest_to_the_end(Skirmish& cave) {
  while (cave.position() != "over") {
    cave.act(cave.asked(), "hold");
  }
}

TEST(Glory, ComesFromTheHoardEachRoundAndDecidesAtTheEnd) {
  Skirmish cave{{{pikeman, "A1"}, {thane, "E5"}, {arbalist, "F6"}}, 2, {{"rounds", 5}}};
  rest_to_the_end(cave);
  EXPECT_EQ(cave.at("player[1]", "score") + " " + cave.at("", "winners"), "10 2");
}

TEST(Glory, CountsForNothingBesideTheLastCreatureStanding) {
  Skirmish cave{{{pikeman, "A1"}, {thane, "B1"}}};
  cave.set("player[1]", "score", 50);
  cave.give(thane, "health", 1);
  cave.order("attack", pikeman, "B1");
  cave.roll(19);
  EXPECT_EQ(cave.at("", "winners"), "1");
  EXPECT_EQ(cave.at("label", "text"), "verdict.last");
}

TEST(Keeper, LosesToAllTheOthersWithTheWyrmAndWinsIfItLives) {
  Skirmish cave{{{pikeman, "A1"}, {thane, "A2"}, {wyrm, "B1"}, {spider, "J10"}}, 3, {{"keeper", 1}}};
  EXPECT_EQ(cave.number(wyrm, "seat"), 2);
  EXPECT_FALSE(cave.can("attack", pikeman, "A2"));
  Skirmish idle = cave;
  rest_to_the_end(idle);
  EXPECT_EQ(idle.at("", "winners"), "4");
  cave.give(wyrm, "health", 1);
  cave.order("attack", pikeman, "B1");
  cave.roll(19);
  EXPECT_EQ(cave.at("", "winners"), "3");
}

TEST(Keeper, IsMarkedAndNeverOpensTheMatch) {
  for (int seed = 0; seed < 12; ++seed) {
    const Sketch cave = bundled("caves", 2, {{"keeper", 1}}, std::to_string(seed));
    EXPECT_EQ(cave.position(), "activate 0");
    EXPECT_EQ(cave.at("player[0]", "role") + "/" + cave.at("player[1]", "role"), "/keeper");
  }
}

TEST(Bots, BeatChanceAsAWarbandAndHuntItDownAsTheKeeper) {
  const rules::SharedDefinition definition = catalog().games.at("caves").definition;
  world::Tree tree = rules::set_up(*definition, 2);
  EXPECT_GE(bots::simulate({definition, tree}, {bots::Level::random, bots::Level::easy}, 1, 10, 1).wins[1],
            9);
  Sketch cave = bundled("caves", 2, {{"keeper", 1}, {"map", 3}, {"rounds", 10}});
  while (cave.position() != "over") {
    if (cave.position() == "activate 0") {
      cave.act(0, "hold");
    } else {
      bots::step(cave.game, {bots::Level::easy, bots::Level::easy}, cave.chance, {nullptr, &cave.chance});
    }
    while (bots::pass_time(cave.game, {nullptr, &cave.chance})) {
    }
  }
  EXPECT_EQ(cave.at("player[0]", "out"), "1");
}

// A real piece is moved by the one offer with that piece and an empty square, and a dicebox or a wand finds
// one move.
void expect_plain_offers(const rules::Game& game, world::Seat seat) {
  std::set<std::string> chains;
  int rolls = 0;
  for (const rules::Action& offer : game.actions(seat)) {
    const auto square = static_cast<world::NodeId>(offer.fields.integer("square"_n));
    EXPECT_EQ(square != 0 && game.tree()[square].children.empty(), offer.verb.text() == "walk");
    EXPECT_TRUE(offer.ranges.empty() || chains.insert(offer.ranges[0].gestures).second);
    rolls += offer.fields.has("dice"_n) ? 1 : 0;
  }
  EXPECT_LE(rolls, 1);
}

TEST(Devices, FindOneMoveForEachThingThatTheyDo) {
  rules::Generator whim{"whim"};
  for (const int keeper : {0, 1}) {
    for (Sketch cave = bundled("caves", 4, {{"keeper", keeper}}); !cave.game.result();) {
      for (world::Seat seat = 0; seat < 4; ++seat) {
        expect_plain_offers(cave.game, seat);
      }
      bots::step(cave.game, bots::Players(4, bots::Level::easy), whim, {nullptr, &whim});
    }
  }
}

TEST(Rules, CanBeEditedInMidMatch) {
  Skirmish cave{{{pikeman, "D4"}, {other_pikeman, "F6"}, {thane, "E5"}}};
  cave.order("attack", other_pikeman, "E5");
  cave.roll(19);
  const int health = cave.number(thane, "health");
  const int needed = cave.offered("attack", pikeman, "E5", "needs");

  auto files = cave.game.definition().files;
  boost::replace_first(files.at("combat.xml"), "ATTACKER)]] 2 0]", "ATTACKER)]] 5 0]");
  boost::replace_first(files.at("creatures.xml"), R"(range="1" aura="armour")", R"(range="3" aura="armour")");
  boost::replace_first(files.at("items.xml"), "(BOOST bonus 3)", "(BOOST bonus 1)");
  cave.game =
      std::get<rules::Game>(rules::amend(cave.game, rules::read_definition(files, catalog().builtins)));

  EXPECT_EQ(cave.offered("attack", pikeman, "E5", "needs"), needed - 3);
  cave.use("dirk", "D4");
  EXPECT_EQ(cave.offered("attack", pikeman, "E5", "needs"), needed - 4);
  EXPECT_EQ(cave.number(thane, "range"), 3);
  EXPECT_EQ(cave.number(thane, "health"), health);
  EXPECT_LT(health, cave.number(thane, "health_max"));
  rest_to_the_end(cave);
}

}  // namespace
}  // namespace feltwork::tests
