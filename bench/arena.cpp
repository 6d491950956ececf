// Prints what the arena's ticks cost, and what a player waits for and is sent. It fails if a target is
// missed.
#include <cstdio>
#include <thread>

#include "cli/thread_clock.h"
#include "tests/arena/drawn.h"
#include "tests/arena/frame_reader.h"
#include "tests/arena/hosted.h"
#include "tests/devices/pseudo_terminal.h"
#include "tests/support/host.h"

namespace {

using namespace feltwork;
using namespace feltwork::tests;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

bool has_missed = false;

double ms_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>{Clock::now() - start}.count();
}

void report(const std::string& what, std::vector<double> values, const char* unit, double target = INFINITY) {
  std::ranges::sort(values);
  const double high = values[values.size() * 95 / 100];
  has_missed = has_missed || high > target;
  std::printf("%-58s median %7.3f, 95th percentile %7.3f, worst %7.3f %s%s\n", what.c_str(),
              values[values.size() / 2], high, values.back(), unit, high > target ? "  MISSED" : "");
}

// Boxes in stacks of four, each woken at every tick, with four cars driving through them.
void time_ticks(int boxes, bool are_awake, double target_ms) {
  std::string objects = R"(<model name="cube" mass="6"><solid width="26"/></model>)";
  for (int box = 0; box < boxes; ++box) {
    const int stack = box / 4;
    objects += R"(<body model="cube" x=")" + std::to_string(stack % 10 * 80 - 360) + "\" y=\"" +
               std::to_string(stack / 10 * 45 - 250) + "\" z=\"" + std::to_string(box % 4 * 26) + "\"/>";
  }
  for (int seat = 0; seat < 4; ++seat) {
    objects += R"(<body model="car" y="280" seat=")" + std::to_string(seat) + "\" x=\"" +
               std::to_string(seat * 200 - 300) + "\"/>";
  }
  const ArenaGame game{"racing", objects};
  ArenaTable table{game, 4};
  world::Events nudges;
  for (const world::NodeId box : are_awake ? table.bodies("cube") : std::vector<world::NodeId>{}) {
    nudges.push_back({"pushed"_n, {{"body"_n, box}}});
  }
  table.run(are_awake ? 0 : 4);
  std::vector<double> times;
  for (int tick = 0; tick < 1200; ++tick) {
    for (int seat = 0; seat < 4 && are_awake; ++seat) {
      table.drivers.controls[seat] = {(tick + 40 * seat) % 240 < 180 ? 1.0 : -1.0,
                                      std::sin(tick / 50.0 + seat)};
    }
    table.arena->show(table.game(), nudges);
    const double start_ms = cli::thread_time_ms();
    table.arena->step(table.drivers);
    table.arena->take_snapshot();
    times.push_back(cli::thread_time_ms() - start_ms);
  }
  report("a tick of " + std::to_string(boxes) + (are_awake ? " awake" : " sleeping") + " boxes and four cars",
         times, "ms", target_ms);
}

// The tilt goes round every four seconds, so the page never rests.
void time_page(const std::string& what, const table::Level& level, double target_ms) {
  PageTable table;
  const double laying_ms = cli::thread_time_ms();
  table.lay(level);
  std::printf("%-58s %.1f ms\n", ("laying " + what).c_str(), cli::thread_time_ms() - laying_ms);
  std::vector<double> times;
  for (int tick = 0; tick < 600; ++tick) {
    const Point tilt = arena::Spot{.radians = std::numbers::pi * (1 + tick / 120.0)}.ahead();
    table.drivers.controls[0] = {.tilt_x = tilt.x, .tilt_y = tilt.y};
    const double start_ms = cli::thread_time_ms();
    table.arena->step(table.drivers);
    table.arena->take_snapshot();
    times.push_back(cli::thread_time_ms() - start_ms);
  }
  report("a tick of " + what, times, "ms", target_ms);
}

void time_pages() {
  const PageTable table;
  time_page("the level Whale", {arena::drawing_at(table.game().tree(), table.id("level:whale"))}, 1);
  time_page("a page of 25 shapes and 1,500 points", busy_page(25, 60), 4);
  time_page("a page of 256 shapes and 15,872 points", busy_page(256, 62), 16);
  time_page("a page of 256 burrs of 30 spikes", spiky_page(16, 60), 32);
  time_page("a page of 36 burrs of 40 spikes", spiky_page(6, 80), 32);
}

void time_walls() {
  ArenaTable table{json::object{{"game", "racing"}, {"seats", 4}}};
  const double cutting_ms = cli::thread_time_ms();
  const table::Input input =
      table::drawing_input(table.state, busy_page(60, 260), "", true, ArenaTable::owner);
  const double building_ms = cli::thread_time_ms();
  table::advance(table.state, input, catalog());
  std::printf("60 walls: %.1f ms to cut on a worker, and %.1f ms to build on the loop\n",
              building_ms - cutting_ms, cli::thread_time_ms() - building_ms);
}

struct Player {
  Player(int port, const SeatedTable& table) : socket{port, table.code, table.tokens[0]} {}

  // Gives the frame's size, with its WebSocket header.
  std::size_t next() {
    socket.send(R"({"type": "motion", "got": )" + std::to_string(frames.number) + "}");
    const std::string frame = socket.receive_frame();
    frames.read(frame);
    return frame.size() + 4;
  }

  Socket socket;
  FrameReader frames;
};

// A front wheel turns in the first tick that hears of the steering.
void time_controls(const RunningHost& host, Client& client) {
  const SeatedTable table{client, 1, {{"game", "racing"}, {"seats", 4}, {"options", {{"mode", 2}}}}};
  table.start(client);
  const auto car = nodes_in(client, table, "body").at(0).at("id").to_number<int>();
  Player player{host.port, table};
  const auto axle = [&](int part) {
    const auto [x, y, z, w] = player.frames.poses.at({car, part}).turn;
    return std::atan2(2 * (x * y + w * z), 1 - 2 * (y * y + z * z));
  };
  const auto is_steered = [&] { return std::abs(arena::wrapped(axle(1) - axle(0))) > 0.04; };
  std::vector<double> waits;
  std::vector<double> rates;
  for (int round = 0; round < 60; ++round) {
    std::size_t bytes = player.next();
    const arena::Tick first = player.frames.tick;
    while (player.frames.tick < first + 30 || is_steered()) {
      bytes += player.next();
    }
    rates.push_back(static_cast<double>(bytes) / 1000 / arena::tick_s /
                    static_cast<double>(player.frames.tick - first + 1));
    std::this_thread::sleep_for(round * 277us);
    const Clock::time_point sent = Clock::now();
    player.socket.send(R"({"type": "drive", "steer": 1})");
    while (!is_steered()) {
      player.next();
    }
    waits.push_back(ms_since(sent));
  }
  report("from a control to the pose that shows it", waits, "ms", 35);
  report("poses to a client, with three bots lapping", rates, "KB a second", 30);
}

double processor_ms(pid_t process) {
  clockid_t clock = 0;
  timespec time{};
  clock_getcpuclockid(process, &clock);
  clock_gettime(clock, &time);
  return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

void time_host(const char* what, const json::object& request, bool bot_drives) {
  const ScratchFolder folder;
  const RunningHost host{folder / "data"};
  Client client{host.port};
  const SeatedTable table{client, 1, request};
  table.start(client);
  if (bot_drives) {
    client.post(table.path("commands"), {{"command", "stand_in"}, {"seat", 0}}, table.owner);
  }
  Player player{host.port, table};
  while (player.frames.tick < 240) {
    player.next();
  }
  const Clock::time_point start = Clock::now();
  const double before_ms = processor_ms(host.process);
  std::size_t bytes = 0;
  while (ms_since(start) < 15'000) {
    bytes += player.next();
  }
  std::printf("%-58s %.2f%% of a core, %.2f KB a second\n", what,
              100 * (processor_ms(host.process) - before_ms) / ms_since(start),
              static_cast<double>(bytes) / ms_since(start));
}

void time_stops() {
  const ScratchFolder folder;
  const PseudoTerminal robot{folder / "port"};
  const RunningHost host{folder / "data", {"--robot", "line:" + std::string{folder / "port"}}};
  Client client{host.port};
  const SeatedTable table{client, 1, {{"game", "forked"}}};
  table.start(client);
  std::this_thread::sleep_for(500ms);
  std::vector<double> waits;
  for (int round = 0; round < 20; ++round) {
    robot.receive(30ms);
    const Clock::time_point sent = Clock::now();
    client.post(table.path("motion"), {{"throttle", round % 2 == 0 ? 0.5 : -0.5}}, table.tokens[0]);
    robot.receive(50ms);
    for (std::string lines; !lines.ends_with("M 0 0 0\n");) {
      lines += robot.receive(1s, 1);
    }
    waits.push_back(ms_since(sent));
  }
  report("from the last control to a robot's stop", waits, "ms", 300);
}

}  // namespace

// With any argument, it times only pages and walls.
int main(int count, char** /*arguments*/) try {
  time_pages();
  time_walls();
  if (count > 1) {
    return has_missed ? 1 : 0;
  }
  time_ticks(200, true, 4);
  time_ticks(396, true, INFINITY);
  time_ticks(200, false, 0.1);
  {
    const ScratchFolder folder;
    const RunningHost host{folder / "data"};
    Client client{host.port};
    time_controls(host, client);
  }
  time_stops();
  time_host("the host, with a race of four cars", {{"game", "racing"}, {"seats", 4}}, true);
  time_host("the host, with a sleeping wall of crates", {{"game", "forked"}}, false);
  return has_missed ? 1 : 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
