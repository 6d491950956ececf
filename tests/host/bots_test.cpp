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

class Reviewing : public AtTheTable {
 public:
  // A study's deals are the same each time, and so is the work of their reviews.
  SeatedTable started(const json::object& request) {
    SeatedTable table{client, 4, request};
    EXPECT_EQ(command(table, {{"command", "set_study"}, {"deals", "word"}}), "200");
    table.start(client);
    return table;
  }
  std::int64_t offered_review(const SeatedTable& table) {
    const json::value live = view(table).at("world").at("live");
    return live.as_object().contains("review") ? live.at("review").as_int64() : 0;
  }
  json::array slips(const SeatedTable& table, const std::string& token = "") {
    return client.get(table.path("review"), token).body().at("slips").as_array();
  }

  // Whether the seat that is asked could claim, and did.
  bool claims(SeatedTable& table) {
    SeatedTable::Move move = table.next_move(client).value();
    const json::value last = view(table, move.token).at("actions").as_array().back();
    const bool can_claim = last.at("verb") == "claim";
    move.request["action"] = can_claim ? last : move.request.at("action");
    EXPECT_EQ(client.post(table.path("actions"), move.request, move.token).verdict(), "200");
    return can_claim;
  }

  json::array plays_of_the_latest_deal(const SeatedTable& table) {
    json::array plays;
    for (const json::value& event : events(table)) {
      if (event.at("kind") == "deal_started") {
        plays.clear();
      } else if (event.at("kind") == "played") {
        plays.push_back(event);
      }
    }
    return plays;
  }

  static void expect_to_be_of(const json::array& plays, const json::value& slip) {
    const json::array& before = slip.at("before").as_array();
    std::size_t turn = 4 * (slip.at("trick").as_int64() - 1);
    for (const json::value& card : before) {
      EXPECT_EQ(plays.at(turn++).at("card"), card);
    }
    EXPECT_EQ(plays.at(turn).at("card"), slip.at("played"));
    EXPECT_EQ(plays.at(turn).at("seat"), slip.at("seat"));
    EXPECT_GT(slip.at("points").as_int64(), 0);

    // After a claim, the better card may never have been played.
    for (std::size_t other = 0; other < plays.size(); ++other) {
      const bool was_held = other > turn && plays[other].at("seat") == slip.at("seat");
      EXPECT_TRUE(was_held || plays[other].at("card") != slip.at("better")) << slip;
    }
  }

  void expect_a_true_review(const SeatedTable& table) {
    const json::array plays = plays_of_the_latest_deal(table);
    std::vector<std::int64_t> costs;
    for (const int team : {0, 1}) {
      const json::array ours = slips(table, table.tokens[team]);
      EXPECT_EQ(slips(table, table.tokens[team + 2]), ours);
      EXPECT_LE(ours.size(), 3);
      for (const json::value& slip : ours) {
        EXPECT_EQ(slip.at("seat").as_int64() % 2, team);
        expect_to_be_of(plays, slip);
        costs.push_back(slip.at("points").as_int64());
      }
    }
    EXPECT_FALSE(costs.empty());
    std::ranges::sort(costs, std::greater{});
    const json::array anyones = slips(table);
    ASSERT_EQ(anyones.size(), std::min<std::size_t>(costs.size(), 3));
    for (std::size_t place = 0; place < anyones.size(); ++place) {
      EXPECT_EQ(anyones[place].at("points"), costs[place]);
    }
  }
};

TEST_F(Reviewing, ADealOfSuecaIsReviewedFromItsLastCardAndThroughTheNextDeal) {
  SeatedTable table = started({{"game", "sueca"}, {"options", {{"target", 20}}}});
  play(table, 39);
  EXPECT_EQ(offered_review(table), 0);
  EXPECT_EQ(client.get(table.path("review")).verdict(), "404 not_found");
  play(table, 1);
  table.next_move(client);
  expect_a_true_review(table);
  const Fetched review = client.get(table.path("review"));
  EXPECT_EQ(review.body().at("version"), offered_review(table));
  EXPECT_THAT(json::serialize(review.body().at("labels")), testing::HasSubstr("label.trump"));

  play(table, 10);
  EXPECT_EQ(plays_of_the_latest_deal(table).size(), 6);
  EXPECT_EQ(client.get(table.path("review")).text, review.text);
}

TEST_F(Reviewing, EachDealOfPilottaIsReviewedAndSoIsOneThatEndsInAClaim) {
  SeatedTable table = started({{"game", "pilotta"}, {"options", {{"target", 401}}}});
  int played_out = 0;
  int claimed = 0;
  for (std::int64_t reviewed = 0; played_out == 0 || claimed == 0; reviewed = offered_review(table)) {
    bool has_claimed = false;
    while (offered_review(table) == reviewed) {
      has_claimed = claims(table) || has_claimed;
      table.next_move(client);
    }
    EXPECT_EQ(plays_of_the_latest_deal(table).size() < 32, has_claimed);
    expect_a_true_review(table);
    ++(has_claimed ? claimed : played_out);
  }
}

TEST_F(Reviewing, AGameWithoutTricksHasNone) {
  const SeatedTable table = started({{"game", "eights"}, {"seats", 4}});
  EXPECT_EQ(client.get(table.path("review")).verdict(), "404 not_found");
}

}  // namespace
}  // namespace feltwork::tests
