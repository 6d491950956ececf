// Poses, controls and sightings on the wire.
#include <numeric>
#include <thread>

#include "arena/frames.h"
#include "tests/arena/arena_table.h"
#include "tests/arena/frame_reader.h"
#include "tests/arena/hosted.h"
#include "tests/host/serving.h"

namespace feltwork::tests {
namespace {

using namespace std::chrono_literals;

TEST(Frames, AClientThatMissesAnyOfThemStillEndsWithEveryPose) {
  ArenaTable table{{{"game", "racing"}, {"seats", 4}, {"options", {{"mode", 2}}}}};
  table.drivers.bots = 0b1111;
  rules::Generator whim{"acknowledgements"};
  arena::FrameStream stream;
  FrameReader client;
  const auto send = [&] {
    if (const auto frame = stream.frame_for(arena::Packed{table.snapshot})) {
      client.read(*frame);
    }
  };
  table.run(8, [&] {
    send();
    stream.acknowledge(whim.below(30) == 0 ? client.number : static_cast<int>(whim.below(65'536)) | 1024);
  });
  EXPECT_LT(client.number, 400);
  stream.acknowledge(client.number);
  send();
  send();
  ASSERT_EQ(client.poses.size(), table.snapshot.poses.size());
  for (const arena::PartPose& truth : table.snapshot.poses) {
    const arena::Pose& got = client.poses.at({truth.body, truth.part});
    EXPECT_THAT(got.place, testing::Pointwise(testing::FloatNear(0.07F), truth.pose.place));
    EXPECT_NEAR(std::abs(std::inner_product(got.turn.begin(), got.turn.end(), truth.pose.turn.begin(), 0.0)),
                1, 1e-5);
  }
}

class Motion : public Serving {
 public:
  Motion() { table.start(client); }

  std::string post(const std::string& path, const std::string& body, const std::string& token) {
    return client.fetch("POST", table.path(path), body, token).verdict();
  }

  SeatedTable table{client, 1, {{"game", "racing"}}};
  int car = nodes_in(client, table, "body").at(0).at("id").to_number<int>();
};

TEST_F(Motion, ControlsMoveTheCarUntilTheyGoQuiet) {
  Socket socket{host.port, table.code, table.tokens[0]};
  FrameReader frames;
  const auto next = [&] {
    socket.send(R"({"type": "motion", "got": )" + std::to_string(frames.number) + "}");
    return frames.read(socket.receive_frame());
  };
  next();
  const double start = frames.poses.at({car, 0}).place[0];
  while (frames.poses.at({car, 0}).place[0] < start + 60) {
    socket.send(R"({"type": "drive", "throttle": 0.5})");
    next();
  }
  while (next() > 0) {
  }
  EXPECT_LT(frames.poses.at({car, 0}).place[0], start + 250);
}

TEST_F(Motion, ASlowClientIsOwedNothingAndSkipsToThePresent) {
  Socket socket{host.port, table.code, ""};
  FrameReader frames;
  socket.send(R"({"type": "motion", "got": 0})");
  arena::Tick tick = 0;
  while (tick < 90) {
    tick = client.post(table.path("motion"), {{"throttle", 1}, {"steer", 1}}, table.tokens[0])
               .body()
               .at("tick")
               .as_int64();
  }
  while (frames.number < 16) {
    frames.read(socket.receive_frame());
  }
  socket.send(R"({"type": "motion", "got": 16})");
  frames.read(socket.receive_frame());
  EXPECT_EQ(frames.number, 17);
  EXPECT_GT(frames.tick, tick);
}

TEST_F(Motion, TimeStandsStillWhileTheTableIsPaused) {
  const auto tick = [&] { return client.post(table.path("motion"), {}).body().at("tick").as_int64(); };
  client.post(table.path("commands"), {{"command", "pause"}}, table.owner);
  const arena::Tick paused = tick();
  std::this_thread::sleep_for(200ms);
  EXPECT_EQ(tick(), paused);
  client.post(table.path("commands"), {{"command", "resume"}}, table.owner);
  EXPECT_GT(tick(), paused);
}

TEST_F(Motion, NonNumbersAndAFloodOfSightingsAreRefused) {
  const std::string& seat = table.tokens[0];
  for (const char* controls : {R"({"throttle": "1"})", R"({"steer": 1.5})", R"({"lift": 1e999})",
                               R"({"fire": null})", R"({"steer": NaN})"}) {
    EXPECT_EQ(post("motion", controls, seat), "400 malformed") << controls;
  }
  EXPECT_EQ(post("motion", R"({"throttle": 1})", ""), "401 token_needed");
  EXPECT_EQ(post("motion", R"({"throttle": 1})", table.owner), "403 seat_only");
  EXPECT_EQ(client.post(SeatedTable{client, 0}.path("motion"), {}).verdict(), "404 not_found");

  const std::string frame = R"({"width": 640, "height": 480, "markers": [], )";
  const auto pose = [&](const std::string& view) {
    return frame + R"("pose": {"focal": 500, "view": [)" + view + "]}}";
  };
  const std::string above = pose("1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,-400,1");
  for (const std::string& bad :
       {pose("1"), pose("0,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0"), pose("1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,400,1"),
        frame + R"("outlines": [[1, 2, 3]]})", frame + R"("outlines": [[1, 2, 3, 4, 5, "six"]]})"}) {
    EXPECT_EQ(post("sightings", bad, seat), "400 malformed") << bad;
  }
  std::string verdict = "200";
  int taken = 0;
  for (; verdict == "200" && taken < 20'000; ++taken) {
    verdict = post("sightings", above, seat);
  }
  EXPECT_EQ(verdict, "429 too_fast");
  EXPECT_GT(taken, 200);
  EXPECT_EQ(post("motion", "{}", ""), "200");
}

TEST_F(Motion, APhonePlacesAPropByItsOwnPose) {
  const scenes::PropCamera phone{scenes::phone_camera(1280, 720), {450, 50, 30}};
  const std::array props{scenes::folded_prop(503, {120, 150, 0, 0.5})};
  json::object report = as_report(phone.sighted(props));
  const auto& [rotation, shift] = phone.pose();
  report["pose"] = {{"focal", phone.lens().focal_px},
                    {"view",
                     {rotation[0], -rotation[3], -rotation[6], 0, rotation[1], -rotation[4], -rotation[7], 0,
                      rotation[2], -rotation[5], -rotation[8], 0, shift[0], -shift[1], -shift[2], 1}}};
  for (int frame = 0; frame < 60; ++frame) {
    client.post(table.path("motion"), {});
    ASSERT_EQ(client.post(table.path("sightings"), report, table.tokens[0]).verdict(), "200");
  }
  const std::vector<json::object> bodies = nodes_in(client, table, "body");
  const auto box =
      std::ranges::find_if(bodies, [](const json::object& body) { return body.contains("marker"); });
  ASSERT_NE(box, bodies.end());
  EXPECT_EQ(json::array({box->at("model"), box->at("x"), box->at("y"), box->at("angle")}),
            json::array({"box", 120, -150, 29}));
}

TEST(Push, WaitsForTheFirstWhoFollowsTheMotion) {
  const ArenaGame game{"forked", R"(<body model="crate" name="crate"/>)",
                       R"x(<PLACED action="(PUSH CRATE 900 0)"/>)x"};
  const ScratchFolder folder;
  RunningHost host{folder / "data", {"--games", game.folder / ""}};
  Client client{host.port};
  const SeatedTable table{client, 1, {{"game", "sketch"}}};
  table.start(client);
  client.post(table.path("commands"), {{"command", "place"}, {"model", "wall"}, {"x", 0}, {"y", 200}},
              table.owner);
  const auto crate = nodes_in(client, table, "body").at(0).at("id").to_number<int>();
  EXPECT_GT(spot_in(client.post(table.path("motion"), {}).body(), crate).x, 5);
}

TEST(Restart, KeepsTheTrackTheScoresAndTheBestTimes) {
  const ScratchFolder folder;
  RunningHost host{folder / "data"};
  Client client{host.port};
  SeatedTable table{client, 1, {{"game", "racing"}, {"options", {{"laps", 1}}}}};
  table.start(client);
  const auto command = [&](const json::object& body) {
    return client.post(table.path("commands"), body, table.tokens[0]).verdict();
  };
  EXPECT_EQ(command({{"command", "place"}, {"model", "tree"}, {"x", 470}, {"y", 0}}), "200");
  const auto tree = nodes_in(client, table, "body").back().at("id").to_number<int>();
  EXPECT_EQ(command({{"command", "stand_in"}, {"seat", 0}}), "200");
  while (nodes_in(client, table, "player").at(0).at("score") == 0) {
    client.post(table.path("motion"), {});
  }
  EXPECT_EQ(client.post(table.path("commands"), {{"command", "pause"}}, table.owner).verdict(), "200");
  const json::value before = settled(client.get(table.path("view")));
  EXPECT_GT(nodes_in(client, table, "player").at(0).at("best").as_int64(), 5000);
  host.stop(SIGKILL);

  RunningHost again{folder / "data"};
  Client later{again.port};
  EXPECT_EQ(settled(later.get(table.path("view"))), before);
  EXPECT_EQ(spot_in(later.post(table.path("motion"), {}).body(), tree).x, 470);
  EXPECT_EQ(again.stop(SIGTERM), 0) << again.output;
}

}  // namespace
}  // namespace feltwork::tests
