// serve, simulate and replay, as a person calls them.
#include <boost/algorithm/string/replace.hpp>
#include <boost/json/parse.hpp>

#include "store/file.h"
#include "tests/host/serving.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

void expect_refusal_to_start(RunningHost&& host, const std::string& cause) {
  EXPECT_EQ(host.port, 0);
  EXPECT_EQ(host.stop(0), 1);
  EXPECT_THAT(host.output, HasSubstr(cause));
}

void write_variant_of_pilotta(const std::filesystem::path& place, const std::string& from,
                              const std::string& to) {
  std::string source = store::read_file(FELTWORK_SOURCE "/games/pilotta/game.xml");
  boost::replace_first(source, R"(id="pilotta")", R"(id="variant")");
  std::filesystem::create_directories(place);
  std::filesystem::copy(FELTWORK_SOURCE "/games/pilotta/tricks.xml", place);
  store::write_file(place / "game.xml", boost::replace_first_copy(source, from, to));
}

using Serve = Serving;

TEST_F(Serve, NamesTheCauseWhenItCannotStart) {
  const std::string port = std::to_string(host.port);
  expect_refusal_to_start(RunningHost{folder / "other", {"--port", port}},
                          "port " + port + ": the port is already in use");
  expect_refusal_to_start(RunningHost{folder / "data"}, "another Feltwork host is using it");
  expect_refusal_to_start(RunningHost{folder / "tiny", {}, {.largest_file = 100}}, "File too large");
  expect_refusal_to_start(RunningHost{folder / "other", {"--public-url", "table.lan"}},
                          "--public-url takes an address");
  expect_refusal_to_start(RunningHost{folder / "other", {"--certificate", folder / "none.pem"}},
                          "none.pem: cannot be used for HTTPS");

  std::filesystem::create_directory(folder / "locked");
  std::filesystem::permissions(folder / "locked", std::filesystem::perms::owner_write,
                               std::filesystem::perm_options::remove);
  expect_refusal_to_start(RunningHost{folder / "locked", {}, {.obeys_permissions = true}},
                          "locked: Permission denied");
}

TEST_F(Serve, PrintsThePublicAddressAndKeepsItsFilesPrivate) {
  const RunningHost named{folder / "named", {"--public-url", "HTTP://Table.LAN:9000/"}};
  EXPECT_THAT(named.output, StartsWith("Feltwork is at http://table.lan:9000\n\n█████"));
  for (const auto& file : std::filesystem::directory_iterator{folder / "named"}) {
    EXPECT_EQ(file.status().permissions() & ~std::filesystem::perms::owner_all, std::filesystem::perms::none)
        << file;
  }
}

TEST_F(Serve, CanAskForItsKeyBeforeMakingATable) {
  const RunningHost guarded{folder / "guarded", {"--require-key"}};
  const std::string key = guarded.output.substr(guarded.output.rfind(' ') + 1, 12);
  Client visitor{guarded.port};
  EXPECT_EQ(visitor.post("/api/tables", {{"game", "pilotta"}}).verdict(), "401 key_needed");
  EXPECT_EQ(visitor.post("/api/tables", {{"game", "pilotta"}}, key).verdict(), "201");
}

TEST_F(Serve, AGameWithAnErrorIsLeftOutAndTheLogSaysWhere) {
  write_variant_of_pilotta(folder / "games/broken", R"(duty="overtrump")", R"(duty="overtrmp")");
  RunningHost mixed{folder / "mixed", {"--games", folder / "games"}};
  Client visitor{mixed.port};
  EXPECT_EQ(visitor.post("/api/tables", {{"game", "variant"}}).verdict(), "404 no_such_game");
  EXPECT_EQ(visitor.post("/api/tables", {{"game", "pilotta"}}).verdict(), "201");
  EXPECT_EQ(mixed.stop(SIGTERM), 0);
  EXPECT_THAT(mixed.output,
              testing::ContainsRegex("broken/game.xml:[0-9]+:[0-9]+: duty cannot be 'overtrmp'"));
}

class Commands : public testing::Test {
 public:
  Outcome run(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), FELTWORK_PROGRAM);
    return folder.run(arguments);
  }

  json::value simulated(const std::string& seed, const std::string& threads) const {
    json::value tally = json::parse(
        run({"simulate", "pilotta", "--matches", "20", "--seed", seed, "--threads", threads, "--json"})
            .output);
    EXPECT_EQ(tally.as_object().erase("seconds"), 1);
    return tally;
  }

  ScratchFolder folder;
};

TEST_F(Commands, SimulateDependsOnItsSeedAndNotOnItsThreads) {
  const json::value tally = simulated("5", "1");
  EXPECT_EQ(tally, simulated("5", "3"));
  EXPECT_NE(tally.at("hash"), simulated("6", "1").at("hash"));
  EXPECT_EQ(tally.at("wins").at(0).as_int64() + tally.at("wins").at(1).as_int64(), 20);
}

TEST_F(Commands, AVariantInAFolderKeepsItsBot) {
  write_variant_of_pilotta(folder / ".", R"(default="101")", R"(default="151")");
  const Outcome outcome = run({"simulate", ".", "--matches", "50", "--bots", "easy,random", "--json"});
  EXPECT_GT(json::parse(outcome.output).at("wins").at(0).as_int64(), 45);
}

TEST_F(Commands, TellBadInputFromAWrongCall) {
  EXPECT_EQ(run({"simulate", "pilotta", "--matches", "0"}).status, 2);
  EXPECT_EQ(run({"print", "mat", "-o", "mat.gif"}).status, 2);
  EXPECT_EQ(run({"simulate", "pilotta", "--bots", "genius"}).status, 2);
  EXPECT_EQ(
      run({"simulate", "chess"}).errors,
      "feltwork: 'chess' is neither a folder nor a bundled game (caves, counter, courtiers, eights, forked, "
      "pilotta, racing, sketch, sueca, window)\n");
  EXPECT_EQ(run({"simulate", "pilotta", "--seats", "5"}).status, 1);
  EXPECT_EQ(run({"replay", "none.jsonl"}).errors, "feltwork: none.jsonl: No such file or directory\n");
  folder.write("letter.txt", "Dear Anna");
  EXPECT_THAT(run({"replay", "letter.txt"}).errors, HasSubstr("letter.txt: record 1: this is not a record"));
}

TEST_F(Commands, ReplayReachesTheSimulatedHashAndCatchesAnAlteredRecord) {
  const json::value tally =
      json::parse(run({"simulate", "pilotta", "--matches", "1", "--record", "match.jsonl", "--json"}).output);
  const std::string recording = folder.read("match.jsonl");
  folder.write("windows.jsonl", "\xEF\xBB\xBF" + boost::replace_all_copy(recording, "\n", "\r\n"));
  for (const char* file : {"match.jsonl", "windows.jsonl"}) {
    EXPECT_EQ(json::parse(run({"replay", file, "--json"}).output).at("hash"), tally.at("hash"));
  }
  folder.write("altered.jsonl", boost::replace_first_copy(recording, R"("tricks":1)", R"("tricks":2)"));
  const Outcome altered = run({"replay", "altered.jsonl"});
  EXPECT_EQ(altered.status, 1);
  EXPECT_THAT(altered.errors, HasSubstr("'clock' no longer has the effect that was recorded"));
}

}  // namespace
}  // namespace feltwork::tests
