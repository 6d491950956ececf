// Agents' topics, through the real program.
#include <future>

#include "tests/host/serving.h"

namespace feltwork::tests {
namespace {

class AgentTopics : public Serving {
 public:
  Fetched publish(const json::object& message, const std::string& token) {
    return client.post(table.path("publish"), message, token);
  }

  json::array data_heard(const std::string& query, const std::string& token) {
    const json::value answer = client.get(table.path("topics?" + query), token).body();
    json::array data;
    for (const json::value& message : answer.at("messages").as_array()) {
      data.push_back(message.at("data"));
    }
    return data;
  }

  SeatedTable table{client, 4, {{"game", "sueca"}}};
};

TEST_F(AgentTopics, AMessageStaysWithItsTokenUnlessItIsPublic) {
  publish({{"topic", "plan"}, {"data", "I hold the ace"}}, table.tokens[0]);
  publish({{"topic", "plan"}, {"data", "Hello"}, {"public", true}}, table.tokens[0]);
  EXPECT_EQ(data_heard("", table.tokens[0]), (json::array{"I hold the ace", "Hello"}));
  for (const std::string& other : {table.tokens[1], table.tokens[2], table.owner}) {
    EXPECT_EQ(data_heard("", other), json::array{"Hello"});
  }
  EXPECT_EQ(client.get(table.path("topics")).verdict(), "401 token_needed");
  EXPECT_EQ(publish({{"topic", "plan"}}, "").verdict(), "401 token_needed");
  EXPECT_EQ(client.get(table.path("topics"), SeatedTable{client, 0}.owner).verdict(), "401 bad_token");
}

TEST_F(AgentTopics, ASubscriberWaitsForItsTopicsAndTheTableDoesNotChange) {
  const json::value before = settled(client.get(table.path("view")));
  const std::int64_t first =
      publish({{"topic", "gaze"}, {"data", 1}}, table.tokens[0]).body().at("number").as_int64();
  auto poll = std::async([&] {
    const std::string query = "topics?topics=gaze,nod&after=" + std::to_string(first);
    return Client{host.port}.get(table.path(query), table.tokens[0]).body();
  });
  publish({{"topic", "speech"}, {"data", 2}}, table.tokens[0]);
  const json::value number =
      publish({{"topic", "gaze"}, {"data", 3}, {"public", true}}, table.tokens[1]).body().at("number");
  const json::value heard = poll.get();
  EXPECT_EQ(heard.at("number"), number);
  ASSERT_EQ(heard.at("messages").as_array().size(), 1);
  EXPECT_EQ(
      heard.at("messages").at(0),
      (json::object{{"number", number}, {"topic", "gaze"}, {"seat", 1}, {"public", true}, {"data", 3}}));
  EXPECT_EQ(settled(client.get(table.path("view"))), before);
}

TEST_F(AgentTopics, NamesSizesAndTheBacklogAreBounded) {
  for (const std::string& topic : {std::string{}, std::string{"a,b"}, std::string(65, 'a')}) {
    EXPECT_EQ(publish({{"topic", topic}}, table.owner).verdict(), "400 malformed");
  }
  EXPECT_EQ(publish({{"topic", "a"}, {"data", std::string(2048, 'a')}}, table.owner).verdict(),
            "413 too_large");
  for (int sent = 0; sent < 300; ++sent) {
    ASSERT_EQ(publish({{"topic", "a"}, {"data", sent}, {"public", true}}, table.tokens[sent % 4]).verdict(),
              "200");
  }
  const json::array kept = data_heard("", table.owner);
  EXPECT_EQ(kept.size(), 256);
  EXPECT_EQ(kept.back(), 299);
}

TEST_F(AgentTopics, OneTokenThatFloodsIsRefusedAndOthersAreNot) {
  std::string verdict = "200";
  for (int sent = 0; sent < 2000 && verdict == "200"; ++sent) {
    verdict = publish({{"topic", "a"}}, table.tokens[0]).verdict();
  }
  EXPECT_EQ(verdict, "429 too_fast");
  EXPECT_EQ(publish({{"topic", "a"}}, table.tokens[1]).verdict(), "200");
}

}  // namespace
}  // namespace feltwork::tests
