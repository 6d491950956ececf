// bench_devices
//
// Times gadgets against the real program: from a press to a lamp, a phone's readings, and a relay with no
// host.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <list>

#include "table/devices/roster.h"
#include "tests/devices/motion/movements.h"
#include "tests/gadgets/gadget.h"
#include "tests/support/host.h"
#include "tests/support/programs.h"
#include "tests/support/running.h"

namespace {

using namespace feltwork;
using namespace feltwork::tests;
using Clock = std::chrono::steady_clock;

constexpr const char* games = FELTWORK_SOURCE "/tests/gadgets/games";
constexpr double slowest_median_ms = 20;

double ms_of(const std::function<void()>& deed) {
  const Clock::time_point start = Clock::now();
  deed();
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

// Says whether it is quick enough.
bool report(const std::string& what, int times, const std::function<void(int)>& deed) {
  std::vector<double> taken;
  for (int time = 0; time < times; ++time) {
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
    taken.push_back(ms_of([&] { deed(time); }));
  }
  std::ranges::sort(taken);
  std::cout << what << ": median " << taken[times / 2] << " ms, 95th percentile " << taken[times * 95 / 100]
            << " ms\n";
  return taken[times / 2] < slowest_median_ms;
}

// Each of the gadgets is told, and the move is on disk first.
bool press_to_lamp(int gadgets, bool is_serial) {
  const ScratchFolder folder;
  const RunningHost host{folder / "data", {"--games", games, "--device", "serial:" + (folder / "port")}};
  Client client{host.port};
  const DeviceTable table{client, 2, {{"game", "workshop"}}};
  std::list<Gadget> all;
  for (int count = 0; count < gadgets; ++count) {
    const std::string name = "desk" + std::to_string(count);
    Gadget& desk = all.emplace_back(name, "bid:button sum:dial:10:110 lamp",
                                    std::map<std::string, std::string>{{"bid", "0"}});
    is_serial ? desk.plug_into(folder / "port") : desk.plug_into(host.port);
    table.admit(name, {{"seat", 0}});
  }
  table.start(client);
  return report(
      "a press to a lamp, " + std::to_string(gadgets) + (is_serial ? " on a serial port" : " on TCP"), 200,
      [&](int time) {
        const std::string sum = time % 2 == 0 ? "20" : "90";
        all.front().set("sum", sum);
        all.front().fire("bid");
        while (all.back().shown("lamp") != sum) {
          std::this_thread::sleep_for(std::chrono::microseconds{50});
        }
      });
}

bool phone_readings() {
  constexpr std::ptrdiff_t batch = 5;
  const ScratchFolder folder;
  const RunningHost host{folder / "data"};
  Client client{host.port};
  const DeviceTable table{client, 1, {{"game", "caves"}}};
  unsigned seed = 0;
  for (const json::object& node : nodes_of(table.view().at("world").at("game"))) {
    for (int example = 0; node.at("kind") == "gesture" && example < 3; ++example) {
      const std::string name = node.at("name").as_string().c_str();
      table.command(table.tokens[0], "learn_gesture",
                    table::to_json({name, drawn(path_of(node), 50, ++seed)}));
    }
  }
  table.start(client);
  const devices::Trace waving = waved(21, 50, 1);
  return report("a tenth of a second of a phone's waving, with 12 examples", 200, [&](int time) {
    const auto start = waving.samples.begin() + batch * time;
    table.read(table.tokens[0], table::to_json(devices::Example{"", {50, {start, start + batch}}}));
  });
}

bool relay(int values) {
  Running owner{{FELTWORK_PROGRAM, "link", "--own", "a", "tcp-listen://127.0.0.1:0"}};
  Running middle{{FELTWORK_PROGRAM, "link", door_of(owner), "tcp-listen://127.0.0.1:0"}};
  Running far{{FELTWORK_PROGRAM, "link", door_of(middle)}};
  const auto set = [&](int path, int value) {
    const std::string line = "set a/v" + std::to_string(path) + " " + std::to_string(value);
    owner.type(line + "\n");
    for (Running* running : {&far, &middle, &owner}) {
      running->line_with(line);
    }
  };
  for (int path = 0; path < values; ++path) {
    set(path, -1);
  }
  return report("a value through a relay, of " + std::to_string(values), 200,
                [&](int time) { set(0, time); });
}

}  // namespace

int main() try {
  std::cout << std::fixed << std::setprecision(2);
  const std::array are_quick{press_to_lamp(1, true),
                             press_to_lamp(1, false),
                             press_to_lamp(30, false),
                             phone_readings(),
                             relay(10),
                             relay(250)};
  return std::ranges::count(are_quick, false) == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
