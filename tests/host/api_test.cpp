// The HTTP API, through the real program.
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/json/serialize.hpp>
#include <future>
#include <regex>

#include "tests/host/serving.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Api = Serving;

std::set<std::string> faces_in(const std::string& text) {
  const std::regex face{R"(\b(10|[2-9JQKA])[SHCD]\b)"};
  return {std::sregex_token_iterator{text.begin(), text.end(), face}, {}};
}

TEST_F(Api, AScriptPlaysAWholeMatchWithBotsAndItsRecordingReplays) {
  EXPECT_EQ(client.get("/api/games").body().at(0).at("seats"), (json::value{{"min", 2}, {"max", 4}}));
  SeatedTable table{client, 1};
  table.start(client);
  EXPECT_EQ(client.get(table.path("recording"), table.owner).verdict(), "409 not_over");
  while (const auto move = table.next_move(client)) {
    ASSERT_EQ(client.post(table.path("actions"), move->request, move->token).verdict(), "200");
  }
  EXPECT_GT(table.moves, 5);
  EXPECT_EQ(client.get(table.path("recording")).verdict(), "401 token_needed");
  folder.write("match.jsonl", client.get(table.path("recording"), table.tokens[0]).text);
  EXPECT_THAT(folder.output_of({FELTWORK_PROGRAM, "replay", "match.jsonl"}),
              StartsWith(table.code + ": Pilotta, over"));

  Socket impatient{host.port, table.code, table.tokens[0]};
  for (const char* id : {"a", "b", "c"}) {
    impatient.send(json::serialize(json::object{{"type", "command"}, {"id", id}, {"command", "rematch"}}));
  }
  EXPECT_EQ(client.post(table.path("commands"), {{"command", "rematch"}}, table.owner).verdict(), "200");
  EXPECT_EQ(std::ranges::count(folder.output_of({FELTWORK_PROGRAM, "replay", "data/feltwork.sqlite"}), '\n'),
            2)
      << "one new table";
  table.code = client.get(table.path("view")).body().at("world").at("table").at("next").as_string();
  const json::value again = client.get(table.path("view"), table.tokens[0]).body();
  EXPECT_EQ(again.at("status"), "playing");
  EXPECT_EQ(again.at("seat"), 0);
}

TEST_F(Api, ASeatIsSentItsOwnEightFacesAndNoOther) {
  SeatedTable table{client, 4};
  table.start(client);
  std::set<std::string> all;
  for (const std::string& token : table.tokens) {
    const std::set<std::string> seen = faces_in(client.get(table.path("view?after=0"), token).text +
                                                client.get(table.path("history"), token).text);
    EXPECT_EQ(seen.size(), 8);
    all.insert(seen.begin(), seen.end());
  }
  EXPECT_EQ(all.size(), 32);
  for (const std::string& token : {table.owner, std::string{}}) {
    const std::string told =
        client.get(table.path("view"), token).text + client.get(table.path("history"), token).text;
    EXPECT_THAT(faces_in(told), testing::IsEmpty());
    EXPECT_FALSE(std::regex_search(told, std::regex{"[0-9a-f]{32}"})) << "a seed or a token's fingerprint";
  }
}

TEST_F(Api, AWrongLateOrMalformedRequestIsRefusedAndChangesNothing) {
  SeatedTable table{client, 4};
  table.start(client);
  const SeatedTable::Move first = *table.next_move(client);
  const Fetched done = client.post(table.path("actions"), first.request, first.token);
  const SeatedTable::Move next = *table.next_move(client);
  const json::value before = settled(client.get(table.path("view"), next.token));
  const std::string good = json::serialize(next.request);
  const auto with = [&](const std::string& fields) {
    return R"({"id":"x","action":{"prompt":)" + json::serialize(next.request.at("action").at("prompt")) +
           "," + fields + "}}";
  };
  const std::vector<std::array<std::string, 4>> wrong{
      {"actions", good, "", "401 token_needed"},
      {"actions", good, "forged", "401 bad_token"},
      {"actions", good, table.owner, "403 seat_only"},
      {"actions", good, first.token, "409 not_your_turn"},
      {"actions", json::serialize(first.request), next.token, "409 late"},
      {"actions", R"({"id":"move 1","action":{"prompt":3,"verb":"pass"}})", first.token, "409 id_reused"},
      {"actions", with(R"("verb":"bid","suit":"H","points":80)"), next.token, "409 illegal_action"},
      {"actions", with(R"("verb":"bid","suit":"H","points":95)"), next.token, "409 illegal_action"},
      {"actions", with(R"("verb":"bid","suit":"H","points":18446744073709551615)"), next.token,
       "409 illegal_action"},
      {"actions", with(R"("verb":"somersault")"), next.token, "409 illegal_action"},
      {"actions", with(R"("verb":7)"), next.token, "400 malformed"},
      {"actions", R"({"action":{}})", next.token, "400 malformed"},
      {"actions", R"({"id":"x","action":"pass"})", next.token, "400 malformed"},
      {"actions", "{\"id\":\"\xFF\"}", next.token, "400 malformed"},
      {"actions", std::string(5000, '['), next.token, "400 malformed"},
      {"actions", std::string(200'000, ' '), next.token, "413 too_large"},
      {"commands", R"({"command":"chance"})", table.owner, "400 malformed"},
      {"commands", R"({"command":"pause"})", next.token, "403 owner_only"},
      {"commands", R"({"command":"chat","message":"hi","n":[1e999]})", next.token, "400 malformed"},
      {"seats", R"({"name":"Late"})", "", "409 table_full"},
      {"start", "", table.owner, "409 started"},
      {"view", "", "", "405 wrong_method"},
      {"nowhere", "", "", "404 not_found"},
  };
  for (const auto& [path, body, token, verdict] : wrong) {
    EXPECT_EQ(client.fetch("POST", table.path(path), body, token).verdict(), verdict) << body.substr(0, 100);
  }
  EXPECT_EQ(client.post(table.path("actions"), first.request, first.token).text, done.text)
      << "a repeat repeats the answer";
  EXPECT_EQ(client.get("/api/tables/NOSUCH/view").verdict(), "404 no_such_table");
  EXPECT_EQ(client.get(table.path("view?after=soon")).verdict(), "400 malformed");
  EXPECT_EQ(client.send_raw("\x01 nonsense\r\n\r\n").verdict(), "400 malformed");
  EXPECT_EQ(settled(client.get(table.path("view"), next.token)), before);
}

TEST_F(Api, FieldsThatMeanNothingStayOutOfTheJournal) {
  SeatedTable table{client, 0, {{"game", "pilotta"}, {"padding", "junk"}}};
  EXPECT_EQ(client.post(table.path("seats"), {{"name", "Anna"}, {"padding", "junk"}}).verdict(), "201");
  EXPECT_EQ(client
                .post(table.path("commands"),
                      {{"command", "chat"}, {"message", "hello"}, {"padding", "junk"}}, table.owner)
                .verdict(),
            "200");
  EXPECT_THAT(folder.read("data/feltwork.sqlite-wal"),
              testing::AllOf(HasSubstr("hello"), testing::Not(HasSubstr("junk"))));
}

TEST_F(Api, ATableThatCannotBeMadeSaysWhy) {
  EXPECT_EQ(client.post("/api/tables", {{"game", "chess"}}).verdict(), "404 no_such_game");
  EXPECT_EQ(client.post("/api/tables", {}).verdict(), "400 malformed");
  EXPECT_EQ(client.post("/api/tables", {{"game", "pilotta"}, {"seats", 3}}).field("message"),
            "Pilotta takes 4 seats.");
  EXPECT_THAT(
      client.post("/api/tables", {{"game", "pilotta"}, {"options", {{"target", 7}}}}).field("message"),
      HasSubstr("'target' must be one of [101,"));
}

TEST_F(Api, ALongPollWaitsForTheNextVersionAndBringsItsEvents) {
  SeatedTable table{client, 0};
  auto polled = std::async(std::launch::async, [&] {
    return Client{host.port}.get("/api/tables/" + boost::to_lower_copy(table.code) + "/view?after=1");
  });
  EXPECT_EQ(polled.wait_for(std::chrono::milliseconds{200}), std::future_status::timeout);
  client.post(table.path("seats"), {{"name", "Άννα"}});
  EXPECT_EQ(json::serialize(polled.get().body().at("events")),
            R"([{"kind":"joined","nickname":"Άννα","seat":0}])");
}

TEST_F(Api, ATicketIsRedeemedOnce) {
  const SeatedTable table{client, 1};
  const std::string path = "/api/tickets?table=" + table.code;
  EXPECT_EQ(client.post(path, {{"text", "mine"}}).verdict(), "401 token_needed");
  const json::object ticket{
      {"ticket", client.post(path, {{"text", "mine"}}, table.tokens[0]).field("ticket")}};
  EXPECT_EQ(client.post("/api/tickets/redeem", ticket).field("text"), "mine");
  EXPECT_EQ(client.post("/api/tickets/redeem", ticket).verdict(), "404 no_such_ticket");
}

TEST_F(Api, HttpsIsOnTheSamePortWithACertificateForItsAddress) {
  Client secure{host.port, folder / "data/certificate.pem"};
  EXPECT_EQ(secure.get("/api/host").field("secure_url"), "https://127.0.0.1:" + std::to_string(host.port));
  EXPECT_THAT(secure.get("/api/mat.pdf?paper=letter").text, StartsWith("%PDF"));
  EXPECT_EQ(secure.get("/api/mat.pdf?paper=napkin").verdict(), "400 bad_option");
}

TEST_F(Api, ServesTheClientAndNothingOutsideIt) {
  folder.write("index.html", "page");
  folder.write("index.html.gz", "packed");
  const Fetched page = client.get("/t/ABCDEF");
  EXPECT_EQ(page.text, "page");
  EXPECT_THAT(page.headers.at("Content-Security-Policy"), StartsWith("default-src 'self'"));
  EXPECT_EQ(client.fetch("GET", "/", "", "", {{"Accept-Encoding", "gzip, br"}}).text, "packed");
  EXPECT_EQ(client.fetch("GET", "/", "", "", {{"If-None-Match", page.headers.at("ETag")}}).status, 304);
  EXPECT_EQ(client.get("/games/pilotta/texts/el.json").field("name"), "Πιλόττα");
  folder.write(
      "el.gz",
      client.fetch("GET", "/games/pilotta/texts/el.json", "", "", {{"Accept-Encoding", "gzip"}}).text);
  EXPECT_EQ(folder.output_of({"zcat", "el.gz"}), client.get("/games/pilotta/texts/el.json").text);
  for (const std::string& path :
       std::vector<std::string>{"/data/../index.html", "/" + (folder / "index.html"),
                                "/games/pilotta/texts/../game.xml", "/games/pilotta/bot.cpp"}) {
    EXPECT_EQ(client.get(path).verdict(), "404 not_found") << path;
  }
}

}  // namespace
}  // namespace feltwork::tests
