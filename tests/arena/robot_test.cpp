// A scripted driver, the real host, and a robot at the far end of a pseudo-terminal that a camera watches.
#include <sstream>

#include "arena/forklift_driver.h"
#include "rules/setup.h"
#include "tests/arena/hosted.h"
#include "tests/devices/nxt_brick.h"
#include "tests/devices/pseudo_terminal.h"
#include "tests/host/serving.h"
#include "tests/support/practice_table.h"

namespace feltwork::tests {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// It is no copy of the twin: its wheels, its track and its forks are other sizes.
class Toy {
 public:
  Toy(const std::string& port, bool is_nxt) : terminal_{port}, is_nxt_{is_nxt} {}

  void catch_up() {
    const std::string bytes = terminal_.receive(2ms);
    for (; ran_ < Clock::now(); ran_ += 1ms) {
      brick_.tick();
      const auto speed = [&](int port, int power) {
        const bool is_heard = ran_ - heard_ < 250ms;
        return is_nxt_    ? brick_.motors[port].speed * NxtMotor::mm_a_degree
               : is_heard ? 0.0016 * powers_[power]
                          : 0;
      };
      const vision::Point way = (speed(1, 0) + speed(2, 1)) / 2 * stance.spot.ahead();
      stance =
          advanced(stance, {{way.x, way.y, 0, (speed(2, 1) - speed(1, 0)) / 130}, 0.25 * speed(0, 2)}, 1);
      stance.lift = std::clamp(stance.lift, 0.0, 125.0);
    }
    if (is_nxt_) {
      brick_.receive(bytes);
    } else {
      read_lines(bytes);
    }
  }

  bool is_powered() const { return powers_ != std::array<int, 3>{}; }

  arena::Stance stance{{-350, -240}};

 private:
  void read_lines(const std::string& bytes) {
    unread_ += bytes;
    for (std::size_t end = unread_.find('\n'); end != std::string::npos; end = unread_.find('\n')) {
      char letter = 0;
      std::istringstream{unread_.substr(0, end)} >> letter >> powers_[0] >> powers_[1] >> powers_[2];
      EXPECT_EQ(letter, 'M');
      heard_ = Clock::now();
      unread_.erase(0, end + 1);
    }
  }

  PseudoTerminal terminal_;
  bool is_nxt_;
  NxtBrick brick_;
  std::string unread_;
  std::array<int, 3> powers_{};
  Clock::time_point heard_;
  Clock::time_point ran_ = Clock::now();
};

class Yard {
 public:
  Yard(const std::string& protocol, int mode)
      : toy{folder / "port", protocol == "nxt"},
        host{folder / "data", {"--robot", protocol + ":" + std::string{folder / "port"}}},
        table{client, 1, {{"game", "forked"}, {"options", {{"mode", mode}, {"rounds", 1}}}}} {
    table.start(client);
  }

  // One frame of the camera, and one word from the driver.
  json::value step(const arena::Controls& controls) {
    toy.catch_up();
    scenes::Prop seen = scenes::forklift(toy.stance);
    seen.stance.spot.x += noise_mm_(generator_);
    seen.stance.spot.y += noise_mm_(generator_);
    client.post(table.path("sightings"), as_report(camera_.sighted({&seen, 1})), table.owner);
    return client
        .post(table.path("motion"),
              {{"throttle", controls.throttle}, {"steer", controls.steer}, {"lift", controls.lift}},
              table.tokens[0])
        .body();
  }

  // Gives the player as the match leaves them.
  json::object drive_to_the_end(double pace, bool has_goal) {
    const world::Tree laid = rules::set_up(*catalog().games.at("forked").definition, 1);
    const auto id = [&](const std::string& name) { return laid.at("body:" + name).value(); };
    arena::ForkliftDriver driver{*arena::model_for(laid, laid[id("forklift")]),
                                 *arena::model_for(laid, laid[id("load")]), pace};
    const SeatedTable::Move ready = table.next_move(client).value();
    client.post(table.path("actions"), ready.request, ready.token);
    for (arena::Controls controls; client.get(table.path("view")).field("status") != "over";) {
      const json::value poses = step(controls);
      controls = driver.drive({spot_in(poses, id("forklift")), spot_in(poses, id("forklift"), 1).z},
                              spot_in(poses, id("load")),
                              has_goal ? std::optional{spot_in(poses, id("posts")).place()} : std::nullopt);
    }
    return nodes_in(client, table, "player").at(0);
  }

  ScratchFolder folder;
  Toy toy;
  RunningHost host;
  Client client{host.port};
  SeatedTable table;

 private:
  scenes::PropCamera camera_{scenes::phone_camera(1280, 720), {1000, 25}};
  scenes::Generator generator_{1};
  std::normal_distribution<double> noise_mm_{0, 0.5};
};

TEST(Robot, AnNxtPicksUpOne) {
  Yard yard{"nxt", 1};
  EXPECT_EQ(yard.drive_to_the_end(0.4, false).at("score"), 1);
  EXPECT_GT(yard.toy.stance.lift, 20);
  EXPECT_EQ(yard.host.stop(SIGTERM), 0) << yard.host.output;
}

TEST(Robot, AHobbyBoardScoresAGoal) {
  Yard yard{"line", 0};
  EXPECT_EQ(yard.drive_to_the_end(0.6, true).at("score"), 1);
  EXPECT_GT(yard.toy.stance.spot.y, 80);
  EXPECT_EQ(yard.host.stop(SIGTERM), 0) << yard.host.output;
}

TEST(Robot, IsStoppedByAVirtualWallByQuietControlsAndIsNeverDrivenByABot) {
  Yard yard{"line", 0};
  const auto command = [&](const json::object& body) {
    return yard.client.post(yard.table.path("commands"), body, yard.table.tokens[0]).verdict();
  };
  ASSERT_EQ(command({{"command", "place"}, {"model", "wall"}, {"x", -350}, {"y", 0}}), "200");
  while (!yard.toy.is_powered()) {
    yard.step({1});
  }
  while (yard.toy.is_powered()) {
    yard.client.post(yard.table.path("motion"), {});
    yard.toy.catch_up();
  }
  for (int tick = 0; tick < 180; ++tick) {
    yard.step({1});
  }
  EXPECT_FALSE(yard.toy.is_powered());
  EXPECT_NEAR(yard.toy.stance.spot.y, -12 - 136, 25);
  ASSERT_EQ(command({{"command", "stand_in"}, {"seat", 0}}), "200");
  for (int tick = 0; tick < 240; ++tick) {
    yard.step({});
    ASSERT_FALSE(yard.toy.is_powered());
  }
  EXPECT_EQ(nodes_in(yard.client, yard.table, "prompt").at(0).at("name"), "task");
}

}  // namespace
}  // namespace feltwork::tests
