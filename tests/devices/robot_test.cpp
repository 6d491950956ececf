// The robot's driver, on pseudo-terminals.
#include <gmock/gmock.h>

#include <cmath>
#include <mutex>
#include <optional>
#include <thread>

#include "devices/robot/open.h"
#include "tests/devices/pseudo_terminal.h"
#include "tests/support/programs.h"

namespace {

using namespace std::chrono_literals;
using namespace feltwork::tests;
using feltwork::arena::Motors;
using feltwork::devices::open_robot;
using testing::ElementsAre;
using testing::HasSubstr;
using Clock = std::chrono::steady_clock;

constexpr auto patience = 5s;
constexpr auto tick = 16ms;

std::string from_hex(const std::string& text) {
  std::istringstream words{text};
  std::string bytes;
  for (int byte = 0; words >> std::hex >> byte;) {
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

class Driving : public testing::Test {
 protected:
  void connect(const std::string& protocol, const std::string& baud = "") {
    robot = open_robot(protocol + ':' + path + baud, [this](const std::string& news) {
      const std::lock_guard lock{mutex};
      all_news.push_back(news);
    });
  }

  std::vector<std::string> told() {
    const std::lock_guard lock{mutex};
    return all_news;
  }

  // Drives until `wanted` comes, and gives all that came.
  std::string drive_until(const Motors& motors, const std::string& wanted) {
    std::string bytes;
    for (const auto end = Clock::now() + patience;
         bytes.find(wanted) == std::string::npos && Clock::now() < end;) {
      robot->drive(motors);
      bytes += port->receive(tick);
    }
    EXPECT_THAT(bytes, HasSubstr(wanted));
    return bytes;
  }

  void drive_for(const Motors& motors, Clock::duration time) {
    for (const auto end = Clock::now() + time; Clock::now() < end; std::this_thread::sleep_for(tick)) {
      robot->drive(motors);
    }
  }

  ScratchFolder folder;
  std::string path = folder / "port";
  std::optional<PseudoTerminal> port{path};
  std::mutex mutex;
  std::vector<std::string> all_news;
  std::unique_ptr<feltwork::arena::Robot> robot;
};

TEST_F(Driving, SendsAnNxtItsOwnCommands) {
  connect("nxt");
  const std::string stop = from_hex(
      "0c 00 80 04 01 00 03 00 00 20 28 00 00 00  0c 00 80 04 02 00 03 00 00 20 28 00 00 00 "
      "0c 00 80 04 00 00 03 00 00 20 28 00 00 00  02 00 80 0d");
  EXPECT_EQ(port->receive(patience, stop.size()), stop);
  // The forks' power of 10 is a line feed, which a port that is not raw would change.
  drive_until({1, -1, 0.22},
              from_hex("0b 00 81 95 01 00 02 00 32 00 01 00 08  0c 00 80 04 01 2d 03 00 00 20 28 00 00 00 "
                       "0b 00 81 95 01 00 02 00 52 00 01 00 08  0c 00 80 04 02 d3 03 00 00 20 28 00 00 00 "
                       "0b 00 81 95 01 00 02 00 12 00 01 00 08  0c 00 80 04 00 0a 03 00 00 20 28 00 00 00 "
                       "02 00 80 0d"));
  drive_until({}, stop);
}

TEST_F(Driving, RepeatsLinesAtTheChosenRateAndKeepsThemInRange) {
  connect("line", "@9600");
  drive_until({0.5, -0.25, 1}, "M 50 -25 100\nM 50 -25 100\nM 50 -25 100\n");
  EXPECT_EQ(port->speed(), speed_t{B9600});
  drive_until({7, -7, std::nan("")}, "M 100 -100 0\n");
  EXPECT_TRUE(told().empty());
}

TEST_F(Driving, StopsTheMotorsWhenTheCallsStop) {
  connect("line");
  drive_until({1, 1, 0}, "M 100 100 0\n");
  const auto last_call = Clock::now();
  robot->drive({0, 0, 1});
  std::string bytes;
  while (!bytes.ends_with("M 0 0 100\nM 0 0 0\n") && Clock::now() < last_call + patience) {
    bytes += port->receive(patience, 1);
  }
  const auto silence = Clock::now() - last_call;
  std::printf("after %.1f ms\n", std::chrono::duration<double, std::milli>{silence}.count());
  EXPECT_GE(silence, 100ms);
  EXPECT_LT(silence, 400ms) << "with room for a busy machine";
  EXPECT_THAT(port->receive(100ms), testing::Not(HasSubstr("100")));
}

TEST_F(Driving, StopsTheMotorsWhenItIsDestroyed) {
  connect("line");
  drive_until({1, 1, 0}, "M 100 100 0\n");
  robot->drive({1, 1, 0});
  robot.reset();
  EXPECT_THAT(port->receive(100ms), testing::EndsWith("M 0 0 0\n"));
}

TEST_F(Driving, NeitherBlocksNorQueuesWhileThePortIsJammed) {
  connect("line");
  drive_until({0.1, 0, 0}, "M 10 0 0\n");
  port->jam(true);
  drive_for({0.2, 0, 0}, 150ms);
  drive_for({0.3, 0, 0}, 150ms);
  robot->drive({0.4, 0, 0});
  port->jam(false);
  const std::string bytes = drive_until({0.4, 0, 0}, "M 40 0 0\n");
  EXPECT_THAT(bytes, testing::Not(HasSubstr("M 20 0 0\nM 20")));
  EXPECT_THAT(bytes, testing::Not(HasSubstr("M 30")));
}

TEST_F(Driving, TellsOnceOfAPortThatIsMissingOrDiesAndComesBackToIt) {
  port.reset();
  connect("line");
  drive_for({1, 0, 0}, 300ms);
  port.emplace(path);
  drive_until({0, 1, 0}, "M 0 100 0\nM 0 100 0\nM 0 100 0\n");
  port.reset();
  port.emplace(path);
  drive_until({0, 0, 1}, "M 0 0 100\nM 0 0 100\nM 0 0 100\n");
  EXPECT_THAT(told(), ElementsAre(HasSubstr(path + ": No such file"), HasSubstr("is back"),
                                  HasSubstr("cannot reach"), HasSubstr("is back")));
}

TEST_F(Driving, LeavesAFileThatIsNoPortAlone) {
  port.reset();
  folder.write("port", "notes");
  connect("line");
  for (const auto end = Clock::now() + patience; told().empty() && Clock::now() < end;) {
    drive_for({1, 0, 0}, tick);
  }
  robot.reset();
  EXPECT_THAT(told(), ElementsAre(HasSubstr("not a serial port")));
  EXPECT_EQ(folder.read("port"), "notes");
}

TEST_F(Driving, RefusesAMalformedAddress) {
  const std::string line = "line:" + path;
  for (const std::string& address :
       std::vector<std::string>{"", "nxt", "nxt:", "line:@9600", path, "ev3:" + path, line + "@",
                                line + "@fast", line + "@9601", line + "@9600x", line + "@99999999999"}) {
    EXPECT_THROW(open_robot(address, {}), std::invalid_argument) << address;
  }
}

}  // namespace
