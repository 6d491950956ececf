// A running host, its folder of games, and rules that change or fail.
#include "store/file.h"
#include "tests/host/making.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class LiveChange : public Making {
 public:
  Fetched move(SeatedTable& table, const std::string& verb = "take") {
    SeatedTable::Move next = table.next_move(client).value();
    next.request.at("action").at("verb") = verb;
    return client.post(table.path("actions"), next.request, next.token);
  }

  void write(const std::string& xml) { store::write_file(folder / "data/games/trial/game.xml", xml); }
};

TEST_F(LiveChange, AFileThatIsSavedReachesARunningTableAndOutlastsARestart) {
  ASSERT_EQ(save(race()).status, 200);
  SeatedTable table{client, 2, {{"game", "trial"}}};
  table.start(client);
  EXPECT_EQ(move(table).status, 200);
  write(race("(UPDATE+ WHO coins 10)"));
  const json::value edition = setting_once_there(table, "offer");
  EXPECT_EQ(
      client.post(table.path("commands"), {{"command", "accept_rules"}, {"edition", edition}}, table.owner)
          .status,
      200);

  host.stop(SIGKILL);
  std::filesystem::remove_all(folder / "data/games");
  RunningHost again{folder / "data"};
  Client visitor{again.port};
  const SeatedTable::Move last = table.next_move(visitor).value();
  EXPECT_EQ(visitor.post(table.path("actions"), last.request, last.token).status, 200);
  EXPECT_EQ(visitor.get(table.path("view")).field("status"), "over");
  EXPECT_EQ(folder.run({FELTWORK_PROGRAM, "replay", "data/feltwork.sqlite"}).status, 0);
  EXPECT_EQ(again.stop(SIGTERM), 0);
}

TEST_F(LiveChange, ABrokenEditChangesNothing) {
  const std::string edition = save(race()).field("edition");
  SeatedTable table{client, 2, {{"game", "trial"}}};
  table.start(client);
  const Fetched refused = save(race("(UPDTE+ WHO coins 1)"));
  EXPECT_EQ(refused.verdict(), "400 bad_game");
  EXPECT_EQ(refused.body().at("problems").at(0).at("line"), 3);
  EXPECT_EQ(folder.read("data/games/trial/game.xml"), race());

  write(race("(UPDATE+ WHO coins"));
  EXPECT_EQ(save(boost::replace_first_copy(race(), "trial", "other")).status,
            200);  // the host has looked by now
  const json::value settings = client.get(table.path("view")).body().at("world").at("table");
  EXPECT_FALSE(settings.as_object().contains("offer"));
  EXPECT_EQ(setting_once_there(SeatedTable{client, 0, {{"game", "trial"}}}, "edition"), edition.c_str());
  EXPECT_EQ(move(table).status, 200);
}

TEST_F(LiveChange, RunawayCodeIsRolledBackAndEveryTablePlaysOn) {
  const std::string bad = R"x(<move verb="loop" do="(UPDATE WHO coins 9) (WHILE TRUE {})"/>
    <move verb="recurse" do="(UPDATE WHO again '(DO (SELF again))') (DO (WHO again))"/>
    <move verb="double" do="(LET S x) (WHILE TRUE (SET S [CAT S S]))"/>)x";
  ASSERT_EQ(save(race("(UPDATE+ WHO coins 1)", bad)).status, 200);
  SeatedTable table{client, 2, {{"game", "trial"}}};
  SeatedTable other{client, 1, {{"game", "eights"}}};
  table.start(client);
  other.start(client);
  for (const auto& [verb, message] :
       {std::pair{"loop", "game.xml:3:"}, {"recurse", "game.xml:4:"}, {"double", "game.xml:5:"}}) {
    const json::value before = client.get(table.path("view")).body();
    const Fetched refused = move(table, verb);
    EXPECT_EQ(refused.verdict(), "409 rule_failed");
    EXPECT_THAT(refused.field("message"), StartsWith(message));
    EXPECT_EQ(client.get(table.path("view")).body().at("world").at("game"), before.at("world").at("game"));
    EXPECT_EQ(move(table).status, 200);
    const SeatedTable::Move elsewhere = other.next_move(client).value();
    EXPECT_EQ(client.post(other.path("actions"), elsewhere.request, elsewhere.token).status, 200);
  }
}

TEST_F(LiveChange, ABotWhoseBestMoveFailsMakesAnother) {
  ASSERT_EQ(save(race("(DEAL [DIV 1 0])", R"x(<move verb="crawl" do="(UPDATE+ WHO coins 1)"/>)x")).status,
            200);
  SeatedTable table{client, 0, {{"game", "trial"}}};
  table.start(client);
  view_when(table, [](const json::value& view) { return view.at("status") == "over"; });
  EXPECT_THAT(client.get(table.path("history")).text, HasSubstr("game.xml:3:39: cannot divide by zero"));
}

TEST_F(LiveChange, AMatchThatRunsByItselfWithoutEndIsStopped) {
  ASSERT_EQ(save(game_xml(R"(<flow name="main"><pause id="wait" timeout="1" next="wait"/></flow>)")).status,
            200);
  SeatedTable table{client, 0, {{"game", "trial"}}};
  table.start(client);
  EXPECT_THAT(setting_once_there(table, "fault").as_string().c_str(), HasSubstr("50,000 steps"));
  EXPECT_LT(client.get(table.path("view")).body().at("version").as_int64(), 50'010);
}

TEST_F(LiveChange, ATableThatIsStuckOnAFaultGoesOnOnceTheRulesAreMended) {
  ASSERT_EQ(save(race("(DEAL [DIV 1 0])")).status, 200);
  SeatedTable table{client, 0, {{"game", "trial"}}};
  table.start(client);
  EXPECT_EQ(setting_once_there(table, "fault"), "game.xml:3:39: cannot divide by zero");
  const std::string edition = save(race()).field("edition");
  EXPECT_EQ(
      client.post(table.path("commands"), {{"command", "accept_rules"}, {"edition", edition}}, table.owner)
          .status,
      200);
  const json::value end =
      view_when(table, [](const json::value& view) { return view.at("status") == "over"; });
  EXPECT_FALSE(end.at("world").at("table").as_object().contains("fault"));
}

}  // namespace
}  // namespace feltwork::tests
