// The studio's API.
#include <boost/json/serialize.hpp>

#include "store/file.h"
#include "tests/host/making.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;

class Studio : public Making {
 public:
  json::value ask(const std::string& path, json::object request, const json::value& files) {
    request["files"] = files;
    return client.post("/api/studio/" + path, request).body();
  }

  json::value open(const std::string& query) { return client.get("/api/studio/open?" + query, key()).body(); }
};

TEST_F(Studio, EveryTemplateAndBundledGameOpensAndPlaysWithoutAFault) {
  std::vector<std::string> queries{"game=pilotta", "game=eights", "game=courtiers"};
  const json::value templates = client.get("/api/studio/templates").body();
  for (const json::value& pattern : templates.as_array()) {
    queries.push_back("template=" + std::string{pattern.at("id").as_string()});
  }
  EXPECT_EQ(queries.size(), 8);
  for (const std::string& query : queries) {
    const json::value bundle = open(query);
    EXPECT_EQ(client.post("/api/studio/lint", bundle.as_object()).body().at("problems"), json::array{})
        << query;
    const json::value trial = ask("trial", {{"matches", 20}}, bundle.at("files"));
    EXPECT_EQ(trial.at("matches"), 20) << query;
    EXPECT_EQ(trial.at("faults"), json::array{}) << query;
  }
  EXPECT_EQ(client.get("/api/studio/open?template=..").verdict(), "404 no_such_game");
}

TEST_F(Studio, PracticeGoesBackInTimeAndShowsEachSeatItsOwnView) {
  const json::value files = open("game=eights").at("files");
  const json::value whole =
      ask("practice", {{"moves", json::array{}}, {"bots", {0, 1}}, {"seed", "a"}}, files);
  EXPECT_EQ(whole.at("view").at("status"), "over");
  json::array moves = whole.at("moves").as_array();
  EXPECT_EQ(ask("practice", {{"moves", moves}, {"seed", "a"}}, files).at("tree"), whole.at("tree"));

  moves.resize(3);
  const json::value earlier =
      ask("practice", {{"moves", moves}, {"seed", "a"}, {"seat", whole.at("moves").at(3).at("seat")}}, files);
  EXPECT_THAT(earlier.at("view").at("actions").as_array(),
              testing::Contains(whole.at("moves").at(3).at("action")));
  EXPECT_EQ(earlier.at("stack").at(0).at("flow"), "match");
  const auto faces_in = [](const json::value& tree) {
    const std::string text = json::serialize(tree);
    return (text.size() - boost::replace_all_copy(text, "\"card\":", "").size()) / 7;
  };
  EXPECT_EQ(faces_in(earlier.at("tree")), 52);
  EXPECT_LT(faces_in(earlier.at("view").at("world")), 16);
}

TEST_F(Studio, ATrialFindsADeadEndAndPracticeReplaysIt) {
  const json::value files{
      {"game.xml", boost::replace_first_copy(race("(UPDATE+ WHO coins [RANDOM 1 3])"), "worth=\"1\"",
                                             "if=\"[NE (WHO coins) 7]\"")}};
  const json::value trial = ask("trial", {}, files);
  const json::value& fault = trial.at("faults").at(0);
  EXPECT_THAT(fault.at("problem").at("message").as_string().c_str(), HasSubstr("dead end"));
  EXPECT_EQ(
      fault.at("count").as_int64() + trial.at("wins").at(0).as_int64() + trial.at("wins").at(1).as_int64(),
      1000);
  const json::value replayed =
      ask("practice", {{"seed", fault.at("seed")}, {"moves", fault.at("moves")}}, files);
  EXPECT_EQ(replayed.at("fault"), fault.at("problem"));
}

TEST_F(Studio, ATrialReportsAMatchThatNeverEnds) {
  const json::value trial = ask("trial", {{"matches", 1}}, {{"game.xml", race("(UPDATE WHO coins 1)")}});
  EXPECT_THAT(trial.at("faults").at(0).at("problem").at("message").as_string().c_str(),
              HasSubstr("has not ended"));
}

TEST_F(Studio, SavingTakesTheKeyAndWritesOnlyAGamesOwnFiles) {
  const json::object game{{"files", {{"game.xml", race()}}}};
  EXPECT_EQ(client.post("/api/studio/save", game).verdict(), "401 key_needed");
  EXPECT_EQ(save(boost::replace_first_copy(race(), "trial", "eights")).verdict(), "403 not_allowed");
  EXPECT_EQ(save(boost::replace_first_copy(race(), "trial", "../up")).verdict(), "400 bad_game");
  for (const char* path : {"../up.xml", "art/../../up.svg", "/root.xml", "art/page.html", ".hidden.xml"}) {
    EXPECT_EQ(
        client.post("/api/studio/save", {{"files", {{"game.xml", race()}, {path, ""}}}}, key()).verdict(),
        "400 malformed")
        << path;
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "data/games"));
}

TEST_F(Studio, ACopyOfAGameKeepsEveryByteAndASaveKeepsWhatItReplaces) {
  json::object copy = open("game=courtiers").as_object();
  json::value& main = copy.at("files").at("game.xml");
  main = boost::replace_first_copy(std::string{main.as_string()}, "id=\"courtiers\"", "id=\"trial\"");
  ASSERT_EQ(client.post("/api/studio/save", copy, key()).status, 200);
  copy["bundled"] = false;
  EXPECT_EQ(open("game=trial"), copy);
  EXPECT_EQ(client.get("/games/trial/sounds/coins.wav").text,
            store::read_file(FELTWORK_SOURCE "/games/courtiers/sounds/coins.wav"));
  EXPECT_THAT(client.get("/games/trial/art/coin.svg").headers["Content-Security-Policy"],
              testing::StartsWith("sandbox;"));

  folder.write("data/games/trial/notes.txt", "mine");
  ASSERT_EQ(save(race()).status, 200);
  EXPECT_EQ(client.get("/games/trial/art/coin.svg").status, 404);
  EXPECT_EQ(folder.read("data/games/trial/.before/1/game.xml"), main.as_string().c_str());
  EXPECT_EQ(folder.read("data/games/trial/notes.txt"), "mine");
}

TEST_F(Studio, ASaveLeavesAloneAFolderWhoseGameItDoesNotKnow) {
  store::write_file(folder / "data/games/trial/game.xml", "<game id=\"precious\"");
  EXPECT_EQ(save(race()).verdict(), "403 not_allowed");
  EXPECT_EQ(save(boost::replace_first_copy(race(), "trial", "mine")).status, 200);
  EXPECT_EQ(client.get("/api/studio/open?game=mine").verdict(), "401 key_needed");
}

TEST_F(Studio, ADraftLeavesNothingBehindAndGetsASmallAnswer) {
  const json::value greedy{
      {"game.xml",
       game_xml(R"x(<flow name="f" locals="N"><pause id="p" timeout="1"/><action id="a" next="p" do="
    (LET M N) (REPEAT 5000 (SET M [ADD M 1]) (LET X (GAME [CAT k M]))) (SET N M)"/></flow>)x")}};
  for (int round = 0; round < 6; ++round) {
    EXPECT_THAT(json::serialize(ask("practice", {{"moves", json::array{}}}, greedy).at("fault")),
                HasSubstr("too many different names"));
  }
  EXPECT_EQ(ask("trial", {{"matches", 1}},
                {{"game.xml", race("(UPDATE+ WHO [CAT co ins] 1) (UPDATE WHO [CAT fre sh] 1)")}})
                .at("faults"),
            json::array{});
  const json::value wordy{
      {"game.xml",
       race("(LET S x) (REPEAT 15 (SET S [CAT S S])) (REPEAT 10 (TEXT PUBLIC S)) (UPDATE+ WHO coins 1)")}};
  EXPECT_LT(json::serialize(ask("practice", {{"moves", json::array{}}, {"bots", {0, 1}}}, wordy)).size(),
            300'000);
}

TEST_F(Studio, TakesLargerRequestsThanTheRestOfTheApiButNotWithoutEnd) {
  EXPECT_EQ(ask("lint", {}, {{"game.xml", race() + std::string(900'000, ' ')}}).at("problems"),
            json::array{});
  EXPECT_EQ(Client{host.port}
                .send_raw("POST /api/studio/lint HTTP/1.1\r\nContent-Length: 5000000\r\n\r\n")
                .verdict(),
            "413 too_large");
}

}  // namespace
}  // namespace feltwork::tests
