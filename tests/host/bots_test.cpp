// Bots' levels, hints and reviews, through the real program.
#include <boost/json/serialize.hpp>

#include "bots/bot.h"
#include "tests/host/serving.h"

namespace feltwork::tests {
namespace {

class AtTheTable : public Serving {
 public:
  std::string command(const SeatedTable& table, const json::object& body, const std::string& token = "") {
    return client.post(table.path("commands"), body, token.empty() ? table.owner : token).verdict();
  }
  json::value view(const SeatedTable& table, const std::string& token = "") {
    return client.get(table.path("view"), token).body();
  }
  json::array events(const SeatedTable& table) {
    json::array all;
    const json::value history = client.get(table.path("history")).body();
    for (const json::value& step : history.at("steps").as_array()) {
      const json::value* told = step.as_object().if_contains("events");
      for (json::value event : told != nullptr ? told->as_array() : json::array{}) {
        event.as_object()["time"] = step.at("time");
        all.push_back(std::move(event));
      }
    }
    return all;
  }
  void play(SeatedTable& table, int moves) {
    for (int made = 0; made < moves; ++made) {
      const SeatedTable::Move move = table.next_move(client).value();
      ASSERT_EQ(client.post(table.path("actions"), move.request, move.token).verdict(), "200");
    }
  }
};

TEST_F(AtTheTable, TheOwnerChangesTheBotsLevelInPlay) {
  SeatedTable table{client, 1};
  table.start(client);
  EXPECT_EQ(view(table).at("world").at("table").at("level"), "easy");
  for (const std::string_view level : bots::level_names) {
    EXPECT_EQ(command(table, {{"command", "configure"}, {"level", level}}), "200");
    EXPECT_EQ(view(table).at("world").at("table").at("level").as_string(), level);
  }
  EXPECT_EQ(command(table, {{"command", "configure"}, {"level", "genius"}}), "400 bad_option");
  EXPECT_EQ(command(table, {{"command", "configure"}, {"level", "easy"}}, table.tokens[0]), "403 owner_only");
}

TEST_F(AtTheTable, EvenAtTheInstantPaceASearchThatEndsEarlyDoesNotShow) {
  SeatedTable table{client, 1, {{"game", "sueca"}, {"level", "medium"}}};
  table.start(client);
  play(table, 1);
  table.next_move(client);
  std::int64_t before = 0;
  int by_bots = 0;
  for (const json::value& event : events(table)) {
    if (event.at("kind") == "played" && event.at("seat") != 0) {
      EXPECT_GE(event.at("time").as_int64() - before, 149);
      ++by_bots;
    }
    before = event.at("time").as_int64();
  }
  EXPECT_GE(by_bots, 3);
}

TEST_F(AtTheTable, AStudysSearchingBotsPlayTheSameCardsAgain) {
  const auto opening = [&] {
    SeatedTable table{client, 3, {{"game", "sueca"}}};
    EXPECT_EQ(command(table, {{"command", "set_study"}, {"deals", "word"}, {"level", "medium"}}), "200");
    table.start(client);
    play(table, 7);
    std::string cards;
    for (const json::value& event : events(table)) {
      cards += event.at("kind") == "played" ? json::serialize(event.at("card")) : "";
    }
    return cards;
  };
  const std::string first = opening();
  EXPECT_GT(first.size(), 30);
  EXPECT_EQ(opening(), first);
}

TEST_F(AtTheTable, AHintIsALegalMoveWithAReasonForTheAskedSeatAloneAndPlaysNothing) {
  SeatedTable table{client, 4, {{"game", "sueca"}, {"hints", true}}};
  EXPECT_EQ(client.get(table.path("hint"), table.tokens[0]).verdict(), "409 not_started");
  table.start(client);
  const std::string asked = table.next_move(client)->token;
  const json::value before = settled(client.get(table.path("view"), asked));
  const Fetched hint = client.get(table.path("hint"), asked);
  EXPECT_THAT(before.at("actions").as_array(), testing::Contains(hint.body().at("action")));
  EXPECT_THAT(hint.body().at("reason").at("text").as_string().c_str(), testing::StartsWith("hint."));
  EXPECT_EQ(settled(client.get(table.path("view"), asked)), before);

  command(table, {{"command", "chat"}, {"message", "Well?"}});
  EXPECT_EQ(client.get(table.path("hint"), asked).text, hint.text);
  EXPECT_EQ(client.get(table.path("hint")).verdict(), "401 token_needed");
  EXPECT_EQ(client.get(table.path("hint"), table.owner).verdict(), "403 seat_only");
  EXPECT_EQ(client.post(table.path("actions"), {{"id", "a"}, {"action", hint.body().at("action")}}, asked)
                .verdict(),
            "200");
  EXPECT_EQ(client.get(table.path("hint"), asked).verdict(), "409 not_your_turn");
}

TEST_F(AtTheTable, HintsAreOffUntilTheOwnerAllowsThemInEveryonesSightAndHaveALimit) {
  SeatedTable table{client, 2, {{"game", "eights"}, {"seats", 2}}};
  table.start(client);
  const std::string asked = table.next_move(client)->token;
  EXPECT_EQ(client.get(table.path("hint"), asked).verdict(), "403 not_allowed");
  EXPECT_EQ(command(table, {{"command", "configure"}, {"hints", 1}}), "400 malformed");
  EXPECT_EQ(command(table, {{"command", "configure"}, {"hints", true}}), "200");
  EXPECT_EQ(events(table).back().at("kind"), "hints_on");
  EXPECT_EQ(view(table).at("world").at("table").at("hints"), 1);
  std::string verdict = client.get(table.path("hint"), asked).verdict();
  EXPECT_EQ(verdict, "200");
  for (int more = 0; more < 200 && verdict == "200"; ++more) {
    verdict = client.get(table.path("hint"), asked).verdict();
  }
  EXPECT_EQ(verdict, "429 too_fast");
}

TEST_F(AtTheTable, ThereIsNoHintInAnArenaOrForRealCards) {
  for (json::object request : {json::object{{"game", "racing"}, {"seats", 1}},
                               json::object{{"game", "sueca"}, {"options", {{"real_cards", 1}}}}}) {
    request["hints"] = true;
    const SeatedTable table{client, 1, request};
    table.start(client);
    EXPECT_EQ(client.get(table.path("hint"), table.tokens[0]).verdict(), "403 not_allowed");
  }
}

}  // namespace
}  // namespace feltwork::tests
