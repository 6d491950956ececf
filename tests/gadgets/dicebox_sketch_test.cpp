// The example dicebox, compiled for the host, against the host's own end of the protocol.
#include <Arduino.h>
#include <gmock/gmock.h>

#include "devices/gateway/gateway.h"

namespace sketch {
#include "examples/dicebox/dicebox.ino"
}

namespace feltwork::devices {
namespace {

class Dicebox : public testing::Test {
 public:
  // Each test has a process of its own under ctest, but not when the program is run whole.
  void SetUp() override {
    board = {};
    sketch::throws = sketch::holds = 0;
    sketch::setup();
    sketch::obey("dice", "");
    hold_still(1, 100);
  }

  // With this much of gravity on its z axis.
  void hold_still(double z_g, int length_ms, double jolt_g = 0) {
    for (int passed = 0; passed < length_ms; passed += 10) {
      board.time_ms += 10;
      board.levels[A0] = 512 + static_cast<int>(102 * jolt_g * std::sin(board.time_ms / 40.0));
      board.levels[A1] = 512;
      board.levels[A2] = 512 + static_cast<int>(102 * z_g);
      sketch::loop();
      const std::string sent = std::exchange(board.sent, {});
      if (host) {
        host->receive(sent, board.time_ms);
        host->tick(board.time_ms);
      }
    }
  }

  void throw_it() {
    hold_still(1, 1200, 1.5);
    was_rattling = host && value("shaking") == "1";
    hold_still(-1, 600);
    hold_still(1, 400);
  }

  void plug_in() {
    const auto send = [](const std::string& bytes) {
      std::ranges::copy(bytes, std::back_inserter(board.received));
    };
    host.emplace(Greeting{"feltwork"}, Watches{{"/", ""}}, Gateway::Events{send}, board.time_ms);
    hold_still(1, 300);
  }

  std::string value(const std::string& port) const {
    return std::string{host->branches().at("dicebox").value("dicebox/" + port)};
  }

  // With a point after a digit that has one.
  static std::string display() {
    std::string shown;
    for (auto byte = board.shifted.end() - 16; byte != board.shifted.end(); byte += 2) {
      shown.append(1, "0123456789-EHLP "[byte[1] & 0x0F]).append(byte[1] >> 7, '.');
    }
    return shown;
  }

  std::optional<Gateway> host;
  bool was_rattling = false;
};

TEST_F(Dicebox, RollsByItselfAndLeavesAHeldDie) {
  hold_still(-1, 600);
  hold_still(1, 600);
  EXPECT_EQ(display(), "-----   ");
  throw_it();
  const std::string first = display();
  EXPECT_THAT(first, testing::MatchesRegex("[1-6]{5}   "));
  board.levels[2] = LOW;
  hold_still(1, 100);
  throw_it();
  EXPECT_THAT(display(), testing::StartsWith(first.substr(0, 1) + "."));
  EXPECT_NE(display().substr(2), first.substr(1));
}

TEST_F(Dicebox, IsSetAndReadByAGameAndRecoversFromNoiseBothWays) {
  plug_in();
  host->ask("dicebox/dice", "17/20 3/6h");
  throw_it();
  EXPECT_TRUE(was_rattling);
  EXPECT_EQ(value("throw") + " " + value("shaking"), "1 0");
  EXPECT_EQ(display(), "173.     ");

  board.received.push_back('\xfe');
  board.sent = "\x01noise";
  board.levels[3] = LOW;
  hold_still(1, 2500);
  EXPECT_EQ(value("hold"), "1 2");
  host->ask("dicebox/dice", "4/20");
  hold_still(1, 100);
  EXPECT_EQ(display(), " 4      ");
}

}  // namespace
}  // namespace feltwork::devices
