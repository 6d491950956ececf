// Counter's throws, holds and boxes.
#include <gmock/gmock.h>

#include "bots/simulation.h"
#include "rules/setup.h"
#include "tests/support/practice_table.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Counter : Sketch {
  explicit Counter(int seats = 2) : Sketch{bundled("counter", seats)} {}

  world::Seat thrower() const { return rules::turn(game.tree()); }
  world::NodeId die(int place) const { return id("zone:tray/die[" + std::to_string(place) + "]"); }

  // Throws real dice that fall like this, as in "13346".
  void fall(std::string_view pips) {
    rules::Thrown thrown;
    for (int place = 0; place < std::ssize(pips); ++place) {
      thrown[die(place)] = pips[place] - '0';
    }
    rules::Surroundings around{&events, &chance};
    around.thrown = &thrown;
    const rules::Actions offers = game.actions(thrower());
    const auto roll = std::ranges::find_if(offers, [](const auto& one) { return one.fields.has("dice"_n); });
    game.apply(thrower(), offers.at(roll - offers.begin()), around);
  }

  std::string dice() const {
    std::string pips;
    for (const world::NodeId one : game.tree()[id("zone:tray")].children) {
      pips += game.tree()[one].written("pips"_n);
    }
    return pips;
  }

  void enter(const std::string& box) { act(thrower(), "enter", {{"square"_n, id("board/square:" + box)}}); }
};

TEST(Counter, PencilsInWhatEachBoxWouldScore) {
  const std::vector<std::array<std::string, 3>> cases{
      {"13346", "ones", "1"},           {"13346", "threes", "6"},          {"13346", "fives", "0"},
      {"13346", "chance", "17"},        {"13346", "three_alike", "0"},     {"33346", "three_alike", "19"},
      {"33346", "four_alike", "0"},     {"33336", "four_alike", "18"},     {"33336", "three_alike", "18"},
      {"33336", "five_alike", "0"},     {"33333", "five_alike", "50"},     {"33333", "full_house", "0"},
      {"33336", "full_house", "0"},     {"36363", "full_house", "25"},     {"13346", "short_straight", "0"},
      {"43153", "short_straight", "0"}, {"43652", "short_straight", "30"}, {"41323", "short_straight", "30"},
      {"13456", "long_straight", "0"},  {"43652", "long_straight", "40"},  {"54321", "long_straight", "40"}};
  for (const auto& [pips, box, points] : cases) {
    Counter counter;
    counter.fall(pips);
    EXPECT_EQ(counter.at("board/square:" + box, "pencil"), points) << pips << " " << box;
    counter.enter(box);
    EXPECT_EQ(counter.at("player[0]", "score"), points) << pips << " " << box;
  }
}

TEST(Counter, KeepsHeldDiceUntilTheyAreReleasedAndAllowsThreeThrows) {
  Counter counter;
  EXPECT_EQ(counter.verbs(0), "roll");
  counter.fall("12345");
  counter.act(0, "hold", {{"piece"_n, counter.die(0)}});
  counter.act(0, "hold", {{"piece"_n, counter.die(1)}});
  counter.fall("66666");
  EXPECT_EQ(counter.dice(), "12666");
  counter.act(0, "release", {{"piece"_n, counter.die(0)}});
  counter.fall("44444");
  EXPECT_EQ(counter.dice(), "42444");
  EXPECT_THAT(counter.verbs(0), testing::MatchesRegex("(enter ?){13}"));
  counter.enter("fours");
  counter.fall("55555");
  EXPECT_EQ(counter.dice() + " " + counter.position(), "55555 choose 1");
}

TEST(Counter, OffersNoThrowWhileEveryDieIsHeld) {
  Counter counter;
  counter.fall("12345");
  for (int place = 0; place < 5; ++place) {
    counter.act(0, "hold", {{"piece"_n, counter.die(place)}});
  }
  EXPECT_THAT(counter.verbs(0), Not(HasSubstr("roll")));
}

TEST(Counter, UsesEachBoxOnceAndShowsThePadOfWhoeverIsThrowing) {
  Counter counter;
  counter.fall("12345");
  counter.enter("sixes");
  EXPECT_EQ(counter.at("board/square:sixes", "figure"), "");
  EXPECT_EQ(counter.at("sheet/line[5]", "blank"), "2");
  counter.fall("66612");
  counter.enter("sixes");
  EXPECT_EQ(counter.at("board/square:sixes", "figure"), "0");
  counter.fall("66666");
  EXPECT_THROW(counter.enter("sixes"), std::logic_error);
}

TEST(Counter, EndsAfterThirteenRoundsWithTheHighestTotal) {
  Counter counter;
  int turns = 0;
  for (; counter.position() != "over"; ++turns) {
    counter.fall(counter.thrower() == 0 ? "11223" : "66655");
    counter.act(counter.thrower(), "enter");
  }
  EXPECT_EQ(turns, 26);
  EXPECT_EQ(counter.at("player[1]", "score") + " " + counter.at("", "winners"), "109 2");
}

TEST(Counter, HasABotThatFarOutplaysChance) {
  const rules::SharedDefinition definition = catalog().games.at("counter").definition;
  const bots::Tally tally = bots::simulate({definition, rules::set_up(*definition, 2)},
                                           {bots::Level::easy, bots::Level::random}, 1, 30, 1);
  EXPECT_GE(tally.wins[0], 29);
}

}  // namespace
}  // namespace feltwork::tests
