#include <gmock/gmock.h>

#include "bots/contest.h"
#include "rules/setup.h"
#include "tests/support/practice_table.h"
#include "tests/support/sketch.h"

namespace feltwork::tests {
namespace {

void play_first_offer(Sketch& table) {
  table.act(rules::turn(table.game.tree()), "play");
}

std::string scores(const Sketch& table) {
  return table.at("team[0]", "score") + "-" + table.at("team[1]", "score");
}

// Plays a deal but for its last card, and has the first team stand at so many points and tricks after that.
std::string after_a_deal(Sketch& table, int points, int tricks) {
  for (int card = 0; card < 39; ++card) {
    play_first_offer(table);
  }
  Sketch tried = table;
  play_first_offer(tried);
  for (const auto& [team, wanted] :
       {std::pair{"team[0]", std::pair{points, tricks}}, {"team[1]", {120 - points, 10 - tricks}}}) {
    for (const auto& [name, total] : {std::pair{"points", wanted.first}, {"tricks", wanted.second}}) {
      table.set(team, name, std::stoi(table.at(team, name)) + total - std::stoi(tried.at(team, name)));
    }
  }
  play_first_offer(table);
  std::string result = scores(table);
  for (world::Seat seat = 0; seat < 4 && !table.game.result(); ++seat) {
    table.act(seat, "continue");
  }
  return result;
}

TEST(Sueca, TheDealerShowsTheTrumpTheShufflerLeadsAndTheRolesMoveOn) {
  for (const bool clockwise : {false, true}) {
    Sketch table = bundled("sueca", 4, {{"clockwise", clockwise}});
    const std::string dealer = clockwise ? "1" : "3";
    EXPECT_THAT(
        world::json_text(table.events),
        testing::HasSubstr(
            R"({"kind":"shuffles","seat":0},{"kind":"cuts","seat":2},{"kind":"deals","seat":)" + dealer));
    const world::Node shown =
        table.game.view(world::spectator).tree()[table.id("zone:hand[" + dealer + "]/card[9]")];
    EXPECT_TRUE(shown.text("card"_n).ends_with(table.at("", "trump")));
    EXPECT_EQ(table.position(), "play 0");
    Sketch next = table;
    play_first_offer(next);
    EXPECT_EQ(next.position(), clockwise ? "play 3" : "play 1");
    after_a_deal(table, 61, 5);
    EXPECT_EQ(table.position(), clockwise ? "play 3" : "play 1");
  }
}

TEST(Sueca, SuitMustBeFollowedButNobodyMustTrumpAndTheSevenBeatsTheKing) {
  Sketch table = bundled("sueca", 4);
  for (const char* hand : {"zone:hand[0]", "zone:hand[1]", "zone:hand[2]", "zone:hand[3]"}) {
    table.stack(hand, "");
  }
  table.stack("zone:hand[0]", "KS 2H");
  table.stack("zone:hand[1]", "7S AD");
  table.stack("zone:hand[2]", "2D AH");
  table.stack("zone:hand[3]", "2S 3H");
  table.set("", "trump", "D");
  table.act(0, "play", {{"card"_n, "KS"}});
  EXPECT_EQ(table.verbs(1), "play");
  table.act(1, "play");
  table.act(2, "play", {{"card"_n, "AH"}});
  table.act(3, "play");
  EXPECT_EQ(table.position() + " " + table.at("team[1]", "points"), "play 1 25");
}

TEST(Sueca, ADealIsWorthOneTwoOrFourGames) {
  for (const auto& [points, tricks, option, score] :
       std::vector<std::tuple<int, int, std::string, std::string>>{{60, 5, "clockwise", "0-0"},
                                                                   {61, 5, "clockwise", "1-0"},
                                                                   {59, 5, "clockwise", "0-1"},
                                                                   {90, 5, "clockwise", "1-0"},
                                                                   {91, 5, "clockwise", "2-0"},
                                                                   {29, 5, "clockwise", "0-2"},
                                                                   {120, 9, "clockwise", "2-0"},
                                                                   {120, 9, "all_points", "4-0"},
                                                                   {120, 10, "clockwise", "4-0"},
                                                                   {0, 0, "clockwise", "0-4"}}) {
    Sketch table = bundled("sueca", 4, {{option, 1}});
    EXPECT_EQ(after_a_deal(table, points, tricks), score) << points << " " << option;
    EXPECT_EQ(table.game.result().has_value(), score.find('4') != std::string::npos);
  }
}

TEST(Sueca, ATieDoublesTheNextDealOnlyByHouseRule) {
  for (const bool doubles : {false, true}) {
    Sketch table = bundled("sueca", 4, {{"tie_doubles", doubles}});
    after_a_deal(table, 60, 5);
    after_a_deal(table, 70, 5);
    EXPECT_EQ(after_a_deal(table, 70, 5), doubles ? "3-0" : "2-0");
  }
}

TEST(Sueca, TheEasyBotBeatsChance) {
  const rules::SharedDefinition game = catalog().games.at("sueca").definition;
  const bots::Players players{bots::Level::random, bots::Level::easy, bots::Level::random, bots::Level::easy};
  EXPECT_GT(bots::simulate({game, rules::set_up(*game, 4)}, players, 1, 200, 1).wins[1], 170);
}

TEST(Sueca, TheStrongBotBeatsTheEasyOne) {
  const bots::Entrant strong = bots::entrant(bots::Level::strong, {std::chrono::microseconds{500}});
  const bots::Entrant easy = bots::entrant(bots::Level::easy);
  const rules::Game game = PracticeTable{{{"game", "sueca"}, {"options", {{"target", 2}}}}}.game();
  const bots::Results results = bots::play(game, {.line_up = {strong, easy, strong, easy}, .matches = 40});
  EXPECT_GT(results.rates.at("strong").mean(), 0.55);
}

}  // namespace
}  // namespace feltwork::tests
