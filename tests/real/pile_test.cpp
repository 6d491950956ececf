// Counting a won pile from a photo, and what a host takes from the cameras of an ordinary deck.
#include "table/pile.h"

#include <gmock/gmock.h>

#include <csignal>

#include "cards/deck.h"
#include "cards/tricks.h"
#include "tests/real/watching.h"
#include "tests/support/client.h"
#include "tests/support/host.h"
#include "tests/support/programs.h"

namespace feltwork::tests {
namespace {

json::object real(const std::string& game, int real_cards = 1) {
  return {{"game", game}, {"options", {{"real_cards", real_cards}}}, {"pace", "normal"}};
}

table::Pile photo_of(std::string_view faces) {
  table::Pile pile;
  for (const std::string_view face : world::words_of(faces)) {
    pile.seen.push_back(seen_card({{std::string{face}, 0.98}}));
  }
  return pile;
}

json::object count(const PracticeTable& table, const table::Pile& pile) {
  return table::count_pile(table.state, pile, catalog());
}

TEST(Pile, IsCountedOnAScoreSheet) {
  const WatchedTable table{real("sueca", 2), 0};
  const json::object answer = count(table, photo_of("AS 7S KH JD QC 2C 3C 4C"));
  EXPECT_EQ(answer.at("points"), 30);
  EXPECT_EQ(answer.at("tricks"), 2);
  EXPECT_EQ(answer.at("problems"), json::array{});
  EXPECT_EQ(count(table, photo_of("AS 7S KH")).at("problems"), json::array{"not_whole_tricks"});
}

TEST(Pile, SaysWhichCardsAreUnsureAndTakesCorrections) {
  const WatchedTable table{real("sueca", 2), 0};
  table::Pile pile = photo_of("AS KH 9D");
  pile.seen.push_back(seen_card({{"7C", 0.6}, {"2C", 0.39}}));
  pile.seen.push_back(seen_card({{"4S", 0.6}, {"AS", 0.39}}));
  pile.seen.push_back(seen_card({{"QS", 0.12}}));
  const json::object answer = count(table, pile);
  EXPECT_EQ(answer.at("problems"), json::array{"unsure"});
  EXPECT_EQ(answer.at("faces"), (json::array{"4S", "AS", "KH", "7C"}));
  EXPECT_FALSE(answer.at("cards").at(2).as_object().contains("card"));
  EXPECT_EQ(answer.at("cards").at(3),
            json::parse(R"({"unsure": true, "choices": ["7C", "2C"], "card": "7C"})"));
  EXPECT_FALSE(answer.at("cards").at(4).as_object().contains("unsure"));

  pile = photo_of("AS KH 4S");
  pile.named = {"2C"};
  EXPECT_EQ(count(table, pile).at("points"), 15);
  pile.named = {"9D"};
  EXPECT_EQ(refusal_of([&] { count(table, pile); }), "bad_option");
}

TEST(Pile, MarksButDoesNotCountWhatIsProbablyNoCard) {
  table::Pile pile = photo_of("JD");
  pile.seen.push_back(seen_card({{"KD", 0.25}, {"QD", 0.1}}));
  const json::object answer = count(WatchedTable{real("sueca", 2), 0}, pile);
  EXPECT_EQ(answer.at("faces"), json::array{"JD"});
  EXPECT_EQ(answer.at("cards").at(1).at("unsure"), true);
}

TEST(Pile, GetsTheCardsThatItsTeamWonFromABotAndNoOthersOfThatHand) {
  WatchedTable table{real("sueca"), 0b1101};
  for (const std::string_view face : world::words_of("KS 2H 3H 4H 2C 3C 4C 2D 3D 4D")) {
    for (int frame = 0; frame < 3; ++frame) {
      table.show({{640, 480}, {{marker_of(face)}}}, true);
    }
  }
  table.tap("done");
  table.tap("trump", "D");
  table.tap("play", "AS");
  table.tick();
  table.tap("play", "2S");
  table.tap("play", "3S");
  table.settle();
  table::Pile pile = photo_of("AS 2S 3S");
  pile.team = 0;
  const json::object answer = count(table, pile);
  EXPECT_EQ(answer.at("added"), json::array{"KS"});
  EXPECT_EQ(answer.at("points"), 15);
  EXPECT_EQ(answer.at("problems"), json::array{});
  pile.team = 1;
  EXPECT_EQ(count(table, pile).at("added"), json::array{});
}

TEST(Pile, GoesByPilottasTrumpsLastTrickAndCapot) {
  WatchedTable table{real("pilotta")};
  table.tap("contract", "H");
  table::Pile pile = photo_of("JH 9H JS 9S");
  EXPECT_EQ(count(table, pile).at("points"), 36);
  pile.took_the_last = true;
  EXPECT_EQ(count(table, pile).at("points"), 46);
  const json::object all = count(table, photo_of(to_text(cards::deck(table.game().tree()))));
  EXPECT_EQ(all.at("points"), 250);
  EXPECT_EQ(all.at("all_tricks"), true);
}

TEST(Pile, AgreesWithPilottasOwnCountOfADeal) {
  WatchedTable table{real("pilotta")};
  table.tap("contract", "H");
  for (int play = 0; play < 32; ++play) {
    table.settle();
    const rules::Actions offers = table.game().actions(table.asked());
    table.tap("play", std::string{offers.at(play * 7 % offers.size()).fields.text("card"_n)});
  }
  table.tap("score");
  const world::Tree& game = table.game().tree();
  for (int team = 0; team < 2; ++team) {
    table::Pile pile = photo_of(to_text(cards::cards_won(game, team)));
    pile.team = team;
    EXPECT_EQ(count(table, pile).at("points"),
              game[game.at("sheet/line/row").value()].count(team == 0 ? "value0"_n : "value1"_n));
  }
}

TEST(Pile, IsRefusedWhereThereIsNone) {
  PracticeTable on_screen{real("sueca", 0)};
  EXPECT_EQ(refusal_of([&] { count(on_screen, {}); }), "not_started");
  on_screen.start_with(1);
  EXPECT_EQ(refusal_of([&] { count(on_screen, {}); }), "not_allowed");
  EXPECT_EQ(refusal_of([&] { count(WatchedTable{}, {.team = 2}); }), "bad_option");
}

class OrdinaryHost : public testing::Test {
 public:
  void TearDown() override { EXPECT_EQ(host.stop(SIGTERM), 0) << host.output; }

  ScratchFolder folder;
  RunningHost host{folder / "data"};
  Client client{host.port};
};

TEST_F(OrdinaryHost, TakesCardsWithinLimitsAndPilesFromThoseAtTheTable) {
  const SeatedTable table{client, 2, real("sueca")};
  client.post(table.path("commands"), {{"command", "set_remote"}, {"seat", 1}, {"remote", true}},
              table.owner);
  table.start(client);
  const json::value card = json::parse(
      R"({"corners": [[0, 0], [63, 0], [63, 88], [0, 88]], "anchors": [[6, 12]], "chances": {"AS": 0.99}})");
  const auto send = [&](const char* field, const char* value, std::size_t copies = 1) {
    json::object changed = card.as_object();
    changed[field] = json::parse(value);
    const json::object frame{
        {"width", 600},
        {"height", 600},
        {"markers", json::array{}},
        {"calibration", json::parse(R"({"corners": [[0, 0], [600, 0], [600, 600], [0, 600]]})")},
        {"cards", json::array(copies, changed)}};
    return client.post(table.path("sightings"), frame, table.owner).verdict();
  };
  EXPECT_EQ(send("anchors", "[[6, 12], [57, 76]]", 64), "200");
  EXPECT_EQ(send("corners", "[[0, 0], [0, 0], [0, 0], [0, 0]]"), "200");
  EXPECT_EQ(send("anchors", "[[6, 12]]", 65), "413 too_large");
  EXPECT_EQ(send("anchors", "[]"), "400 malformed");
  EXPECT_EQ(send("corners", "[[0, 0]]"), "400 malformed");
  for (const char* chances : {"{}", R"({"1S": 1})", R"({"AS": -0.1})", R"({"AS": 0.6, "KS": 0.6})"}) {
    EXPECT_EQ(send("chances", chances), "400 malformed") << chances;
  }

  const json::object pile{{"team", 0}, {"cards", json::array(1, card)}, {"faces", json::array{"7S"}}};
  EXPECT_EQ(client.post(table.path("pile"), pile, table.tokens[0]).body().at("points"), 21);
  EXPECT_EQ(client.post(table.path("pile"), pile, table.tokens[1]).verdict(), "403 not_allowed");
  EXPECT_EQ(client.post(table.path("pile"), pile).verdict(), "401 token_needed");
}

TEST_F(OrdinaryHost, HandsATaughtDeckToEveryCameraAndToTheRematch) {
  SeatedTable table{client, 1, {{"game", "sueca"}, {"options", {{"target", 1}}}}};
  const auto teach = [&](const std::string& bytes, const std::string& token) {
    return Client{host.port}.fetch("POST", table.path("taught_deck"), bytes, token);
  };
  const auto version = [&] {
    const json::object frame{{"width", 9}, {"height", 9}, {"markers", json::array{}}, {"scanning", true}};
    return client.post(table.path("sightings"), frame, table.tokens[0]).body().as_object()["taught_deck"];
  };
  const std::string deck(512 * 1024, '\xfe');
  EXPECT_EQ(version(), nullptr);
  EXPECT_EQ(client.get(table.path("taught_deck"), table.owner).status, 204);
  EXPECT_EQ(teach("deck", table.tokens[0]).verdict(), "403 owner_only");
  EXPECT_EQ(teach(deck + "!", table.owner).verdict(), "413 too_large");
  const json::value taught = teach(deck, table.owner).body().at("taught_deck");
  EXPECT_EQ(version(), taught);
  EXPECT_EQ(client.get(table.path("taught_deck")).verdict(), "401 token_needed");

  table.start(client);
  while (const auto move = table.next_move(client)) {
    client.post(table.path("actions"), move->request, move->token);
  }
  client.post(table.path("commands"), {{"command", "rematch"}}, table.owner);
  table.code = client.get(table.path("view")).body().at("world").at("table").at("next").as_string();
  EXPECT_EQ(version(), taught);
  EXPECT_TRUE(client.get(table.path("taught_deck"), table.tokens[0]).text == deck);
  teach("", table.owner);
  EXPECT_EQ(version(), "");
}

}  // namespace
}  // namespace feltwork::tests
