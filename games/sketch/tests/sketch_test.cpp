// Sketch's rules and levels, with the physics running, and levels at the real program.
#include <gmock/gmock.h>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/json/serialize.hpp>
#include <csignal>

#include "store/file.h"
#include "store/sqlite_store.h"
#include "table/fields.h"
#include "table/level_shelf.h"
#include "table/recording.h"
#include "tests/arena/drawn.h"
#include "tests/support/client.h"
#include "tests/support/host.h"

namespace feltwork::tests {
namespace {

using testing::HasSubstr;

// The ball rests on a shelf, and a tilt to the right drops it into the goal.
table::Level shelf_level() {
  table::Level level = level_of({red({round_ring({-100, 11}, 10)}), black({bar({-150, 0}, {0, 0}, 2)})});
  level.drawing.ball = 0;
  level.drawing.goal = {2900, 2900};
  return level;
}

// False if the ball does not get there.
bool race(PageTable& table, const char* verb, const arena::Controls& controls, double seconds = 10) {
  table.answer(0, verb);
  table.drivers.controls[0] = controls;
  return table.run_until(3 + seconds, [&] { return table.position() == "play"; });
}

class BundledLevel : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Sketch, BundledLevel,
                         testing::Values("downhill", "snail", "circus", "whale", "house", "shower"),
                         [](const auto& level) { return level.param; });

TEST_P(BundledLevel, IsWonByTiltingAndNotByWaiting) {
  PageTable table;
  const std::string level = "gid" + std::to_string(table.id(std::string{"level:"} + GetParam()));
  table.act(0, {"choose"_n, {{"level"_n, level}}});
  EXPECT_TRUE(table.run_until(25, [&] { return table.arena->tick() > 1 && table.arena->is_asleep(); }));
  EXPECT_EQ(std::ranges::count(table.happenings, "goal"_n, &rules::Action::verb), 0);
  table.drivers.bots = 1;
  ASSERT_TRUE(race(table, "race", {}, 60));
  EXPECT_GT(table.node(std::string{"level:"} + GetParam()).count("best"_n), 1000);
}

TEST(Sketch, ARaceIsTimedFromItsCountdownAndKeepsTheBest) {
  PageTable table;
  table.lay(shelf_level());
  ASSERT_TRUE(race(table, "race", {.tilt_x = 0.3, .tilt_y = -0.6}));
  const int slow = table.page().count("best"_n);
  ASSERT_TRUE(race(table, "again", {.tilt_x = 0.8, .tilt_y = -0.6}));
  const int quick = table.page().count("best"_n);
  EXPECT_THAT(quick, testing::AllOf(testing::Gt(700), testing::Lt(slow), testing::Lt(3000)));
  ASSERT_TRUE(race(table, "again", {.tilt_x = 0.3, .tilt_y = -0.6}));
  EXPECT_EQ(table.page().count("best"_n), quick);
  EXPECT_EQ(world::hash(table::replay(table.records, catalog()).game.tree()),
            world::hash(table.game().tree()));

  table.command(PageTable::owner, "flip", {{"shape", table.shape(1)}});
  EXPECT_FALSE(table.page().has("best"_n));
}

TEST(Sketch, InARaceNobodyTakesTheBallOrChangesThePageAndBotsKeepStill) {
  PageTable table{2};
  table.lay(shelf_level());
  table.drivers.bots = world::only(1);
  table.hold(0, {140, -140});
  EXPECT_FALSE(race(table, "race", table.drivers.controls[0], 3));
  EXPECT_NEAR(table.place(0).x, -100, 1);
  EXPECT_EQ(refusal_of([&] { table.command(PageTable::owner, "flip", {{"shape", table.shape(1)}}); }),
            "not_allowed");
  EXPECT_EQ(refusal_of([&] { table.lay(shelf_level()); }), "not_allowed");
}

TEST(Sketch, AGoalAndAStockBallMakeARaceOfAnyDrawing) {
  PageTable table;
  table.lay(level_of({black({bar({-150, 0}, {0, 0}, 10)})}));
  const auto mark = [&](const char* what, int x, int y) {
    return refusal_of([&] { table.command(PageTable::owner, "mark", {{"as", what}, {"x", x}, {"y", y}}); });
  };
  EXPECT_EQ(refusal_of([&] { table.answer(0, "race"); }), "illegal_action");
  EXPECT_EQ(mark("ball", 500, 1500), "bad_option");
  EXPECT_EQ(mark("goal", 3001, 0), "malformed");
  EXPECT_EQ(mark("ball", 0, 0) + mark("ball", 2000, 500) + mark("goal", 2000, 2900), "");
  EXPECT_EQ(table.page().children.size(), 2);
  EXPECT_TRUE(race(table, "race", {}));
}

TEST(Sketch, SomeoneWhoComesLateTakesABotsSeat) {
  PracticeTable table{{{"game", "sketch"}, {"seats", 3}}};
  table.start_with(1);
  table.command(PracticeTable::person(1), "join", {{"name", "Late"}});
  EXPECT_EQ(table.state.people(), world::first_seats(2));
}

TEST(Levels, EachFaultIsRefusedByName) {
  const auto complaint = [](const char* field, const char* value) -> std::string {
    json::object file = table::to_json(shelf_level());
    file[field] = json::parse(value);
    try {
      table::level_from(file);
    } catch (const rules::Refusal& refusal) {
      return refusal.what();
    }
    return "";
  };
  EXPECT_THAT(complaint("format", "2"), HasSubstr("newer release"));
  EXPECT_THAT(complaint("height", "10"), HasSubstr("ten times"));
  EXPECT_THAT(complaint("ball", "2"), HasSubstr("not one of the shapes"));
  EXPECT_THAT(complaint("goal", "[1]"), HasSubstr("[x, y]"));
  EXPECT_THAT(complaint("picture", R"("aGVsbG8=")"), HasSubstr("JPEG"));
  EXPECT_THAT(
      complaint("shapes", R"([{"kind": "fixed", "colour": "red", "outline": [[0, 0], [9, 0], [0, 9]]}])"),
      HasSubstr("#rrggbb"));
  EXPECT_THAT(complaint("shapes", json::serialize(table::to_json(busy_page(257, 3)).at("shapes")).c_str()),
              HasSubstr("256 shapes"));
  EXPECT_THAT(complaint("shapes", json::serialize(table::to_json(busy_page(9, 2000)).at("shapes")).c_str()),
              HasSubstr("16,000 points"));
  const table::Level heap = level_of(std::vector(200, red({round_ring({}, 10)})));
  EXPECT_THAT(complaint("shapes", json::serialize(table::to_json(heap).at("shapes")).c_str()),
              HasSubstr("on one spot"));
}

TEST(Levels, AMutatedFileIsRefusedOrElsePlaysAndIsWrittenAsItIsRead) {
  const std::string whole = json::serialize(table::to_json(shelf_level()));
  constexpr std::string_view letters = "0123456789-e.,[]{}\":x";
  rules::Generator generator{"mutations"};
  PageTable table;
  int played = 0;
  int refused = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string text = whole;
    text.replace(generator.below(text.size()), generator.below(12), generator.below(4),
                 letters[generator.below(letters.size())]);
    json::error_code error;
    if (const json::value file = json::parse(text, error); !error && file.is_object()) {
      const bool is_refused =
          !refusal_of([&] {
             const table::Level level = table::level_from(file.get_object());
             EXPECT_EQ(table::to_json(table::level_from(table::to_json(level))), table::to_json(level));
             table.lay(level);
           }).empty();
      ++(is_refused ? refused : played);
    }
  }
  EXPECT_GT(std::min(played, refused), 50);
}

TEST(Levels, PastTheirRoomANewOneIsRefusedAndThoseKeptStayThroughARestart) {
  const ScratchFolder folder;
  table::Loop loop;
  const std::int64_t room = 2 * std::ssize(json::serialize(table::to_json(shelf_level()))) + 100;
  const auto keep_at_once = [&](const std::vector<std::string>& names) {
    const auto store = store::open_sqlite_store(folder / "data");
    std::vector<std::string> verdicts;
    const table::Reply note = [&](const table::Answer& answer) {
      const auto* refusal = std::get_if<rules::Refusal>(&answer);
      verdicts.emplace_back(refusal != nullptr ? refusal->error() : "kept");
    };
    for (const std::string& name : names) {
      table::keep_level({catalog(), *store, loop}, {shelf_level().drawing, name}, note, room);
    }
    while (verdicts.size() < names.size()) {
      const auto waiting = boost::asio::make_work_guard(loop.context());
      loop.context().restart();
      loop.context().run_one();
    }
    return verdicts;
  };
  EXPECT_THAT(keep_at_once({"a", "a"}), testing::ElementsAre("kept", "kept"));
  EXPECT_THAT(keep_at_once({"b", "c"}), testing::UnorderedElementsAre("kept", "levels_full"));
  EXPECT_THAT(keep_at_once({"a"}), testing::ElementsAre("kept"));
  EXPECT_THAT(keep_at_once({"d"}), testing::ElementsAre("levels_full"));
}

TEST(Levels, ABundledOnesFileIsWrittenBackAsItIsDeclared) {
  const ScratchFolder folder;
  const PageTable table;
  const table::Level whale{arena::drawing_at(table.game().tree(), table.id("level:whale"))};
  folder.write("whale.json", json::serialize(table::to_json(whale)));
  const std::string source = FELTWORK_SOURCE;
  const std::string element = folder.output_of({source + "/scripts/level_to_xml.py", "whale", "whale.json"});
  EXPECT_THAT(table::one_line(store::read_file(source + "/games/sketch/levels.xml")),
              HasSubstr("</level> " + table::one_line(element) + " <level "));
}

TEST(Levels, AHostKeepsOneAndATablesPageThroughARestartAndReplaysIt) {
  const ScratchFolder folder;
  table::Level level = shelf_level();
  level.picture = "/9j/" + std::string(40'000, 'A');
  const json::object file = table::to_json(level);
  std::optional<RunningHost> host{folder / "data"};
  std::optional<Client> client{host->port};
  const SeatedTable table{*client, 1, {{"game", "sketch"}}};
  EXPECT_EQ(client->post("/api/levels?table=" + table.code, file).verdict(), "401 token_needed");
  const std::string id = client->post("/api/levels?table=" + table.code, file, table.owner).field("level");
  EXPECT_EQ(client->post(table.path("drawing"), file, table.tokens[0]).verdict(), "200");
  table.start(*client);
  host->stop(SIGKILL);

  client.emplace(host.emplace(folder / "data").port);
  EXPECT_EQ(client->get("/api/levels?id=" + id).body(), file);
  EXPECT_EQ(client->get("/api/levels?id=" + table.code).verdict(), "404 not_found");
  EXPECT_THAT(client->get(table.path("view")).text,
              testing::AllOf(HasSubstr(id), testing::Not(HasSubstr("/9j/"))));
  EXPECT_EQ(client->post(table.path("motion"), {}).body().at("poses").as_array().size(), 3);
  host->stop(SIGTERM);
  EXPECT_THAT(folder.output_of({FELTWORK_PROGRAM, "replay", "data/feltwork.sqlite"}),
              HasSubstr("replay as written"));
}

}  // namespace
}  // namespace feltwork::tests
