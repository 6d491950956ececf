// Agents' events, through the real program.
#include <future>

#include "tests/host/serving.h"

namespace feltwork::tests {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

class AgentEvents : public Serving {
 public:
  json::array events(const SeatedTable& table, const std::string& query, const std::string& token) {
    return client.get(table.path("events?" + query), token).body().at("events").as_array();
  }

  void command(const SeatedTable& table, const json::object& body, const std::string& token) {
    ASSERT_EQ(client.post(table.path("commands"), body, token).verdict(), "200");
  }
};

// That field of each event that has it.
std::vector<std::string> texts(const json::array& events, std::string_view field) {
  std::vector<std::string> found;
  for (const json::value& event : events) {
    if (const json::value* text = event.as_object().if_contains(field)) {
      found.emplace_back(text->as_string());
    }
  }
  return found;
}

std::string hand_in(const json::value& view) {
  std::string faces;
  for (const json::value& node : view.at("world").at("game").at("children").as_array()) {
    if (node.at("kind") == "zone" && node.at("name") == "hand" && node.at("seat") == view.at("seat")) {
      for (const std::string& face : texts(node.at("children").as_array(), "card")) {
        faces += (faces.empty() ? "" : " ") + face;
      }
    }
  }
  return faces;
}

TEST_F(AgentEvents, ADealOfSuecaIsToldInOrder) {
  const SeatedTable table{client, 4, {{"game", "sueca"}}};
  table.start(client);
  EXPECT_THAT(
      texts(events(table, "kinds=started,deal_started%2Cshuffles,cuts,deals,trump,next_player", ""), "kind"),
      ElementsAre("started", "deal_started", "shuffles", "cuts", "deals", "trump", "next_player"));
}

TEST_F(AgentEvents, OnlyASeatLearnsTheCardsThatItReceives) {
  for (const char* game : {"sueca", "pilotta", "courtiers", "eights"}) {
    const SeatedTable table{client, 4, {{"game", game}, {"seats", 4}}};
    table.start(client);
    for (const std::string& token : table.tokens) {
      const json::array told = events(table, "kinds=cards_received", token);
      EXPECT_EQ(told.size(), 4) << game;
      EXPECT_THAT(texts(told, "cards"), ElementsAre(hand_in(client.get(table.path("view"), token).body())));
    }
    EXPECT_THAT(texts(events(table, "", table.owner), "cards"), IsEmpty());
    EXPECT_THAT(texts(events(table, "", ""), "cards"), IsEmpty());
  }
}

TEST_F(AgentEvents, ScannedCardsAreToldToTheirSeatAlone) {
  const SeatedTable table{client, 4, {{"game", "sueca"}, {"options", {{"real_cards", 1}}}}};
  command(table, {{"command", "set_remote"}, {"seat", 1}, {"remote", true}}, table.owner);
  table.start(client);
  const std::string hand = "AS 2S 3S 4S 5S 6S 7S JS QS KS";
  int marker = 500;
  for (const std::string_view card : world::words_of(hand)) {
    command(table, {{"command", "teach"}, {"marker", ++marker}, {"card", card}}, table.owner);
    const json::value seen = json::array{marker, 300, 200, 340, 200, 340, 240, 300, 240};
    json::object frame{{"width", 640}, {"height", 480}, {"scanning", true}};
    frame["markers"].emplace_array().push_back(seen);
    const std::int64_t version = client.get(table.path("view")).body().at("version").as_int64();
    for (int frames = 0; frames < 10; ++frames) {
      client.post(table.path("sightings"), frame, table.owner);
    }
    client.get(table.path("view?after=" + std::to_string(version)));
  }
  const json::value done = client.get(table.path("view")).body().at("by_hand").at(0).at("actions").at(0);
  command(table, {{"command", "act_for"}, {"seat", 1}, {"action", done}}, table.owner);
  EXPECT_THAT(texts(events(table, "", table.tokens[1]), "cards"), ElementsAre(hand));
  EXPECT_THAT(texts(events(table, "", table.tokens[0]), "cards"), IsEmpty());
  EXPECT_EQ(events(table, "kinds=scanning", "").size(), 1);
}

// The agent moves only when it is told to, so a turn that went untold would stop the match.
TEST_F(AgentEvents, ThoseHeardDuringAMatchAreThoseThatTheJournalGivesAfterIt) {
  for (const char* game : {"sueca", "pilotta", "courtiers", "eights"}) {
    const SeatedTable table{client, 1, {{"game", game}}};
    const std::string& token = table.tokens[0];
    table.start(client);
    json::array heard;
    for (std::string version = "0"; heard.empty() || heard.back().at("kind") != "over";) {
      const json::value news = client.get(table.path("events?after=" + version), token).body();
      version = std::to_string(news.at("version").as_int64());
      ASSERT_THAT(news.at("events").as_array(), testing::Not(IsEmpty())) << game;
      for (const json::value& event : news.at("events").as_array()) {
        heard.push_back(event);
        if (event.at("kind") == "next_player" && event.at("seat") == 0) {
          const json::array actions = client.get(table.path("view"), token).body().at("actions").as_array();
          ASSERT_THAT(actions, testing::Not(IsEmpty())) << game;
          client.post(table.path("actions"), {{"id", version}, {"action", plain_choice(actions)}}, token);
        }
      }
    }
    EXPECT_EQ(heard, events(table, "after=0", token)) << game;
    EXPECT_EQ(heard.back().at("winners"),
              client.get(table.path("view")).body().at("world").at("game").at("winners"));
    if (game == std::string_view{"pilotta"} || game == std::string_view{"sueca"}) {
      EXPECT_THAT(texts(heard, "kind"),
                  IsSupersetOf({"deal_started", "deals", "shuffled", "played", "trick_won", "deal_scored"}));
    }
  }
}

TEST_F(AgentEvents, APollWaitsForItsKindAndATurnIsToldAgainAfterAPause) {
  const SeatedTable table{client, 4, {{"game", "sueca"}}};
  table.start(client);
  const json::value first = events(table, "kinds=next_player", "").at(0);
  auto poll = std::async([&] {
    const std::string after = std::to_string(first.at("version").as_int64());
    return Client{host.port}.get(table.path("events?kinds=next_player&after=" + after)).body();
  });
  command(table, {{"command", "chat"}, {"message", "One moment"}}, table.tokens[2]);
  command(table, {{"command", "pause"}}, table.owner);
  command(table, {{"command", "resume"}}, table.owner);
  const json::array again = poll.get().at("events").as_array();
  ASSERT_EQ(again.size(), 1);
  EXPECT_EQ(again[0].at("version"), first.at("version").as_int64() + 3);
  EXPECT_EQ(again[0].at("prompt"), first.at("prompt"));
  EXPECT_THAT(texts(events(table, "kinds=chat", ""), "text"), ElementsAre("One moment"));
}

TEST_F(AgentEvents, AReleasedTokenHearsNoMore) {
  const SeatedTable table{client, 1, {{"game", "sueca"}}};
  auto poll = std::async([&] {
    return Client{host.port}.get(table.path("events?kinds=over&after=2"), table.tokens[0]).verdict();
  });
  command(table, {{"command", "release"}, {"seat", 0}}, table.owner);
  EXPECT_EQ(poll.get(), "401 bad_token");
  EXPECT_EQ(client.get(table.path("events"), table.tokens[0]).verdict(), "401 bad_token");
}

}  // namespace
}  // namespace feltwork::tests
