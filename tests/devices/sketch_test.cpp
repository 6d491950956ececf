// The example sketch for a hobby board, compiled for the host.
#include <gmock/gmock.h>

#include "devices/robot/protocol.h"
#include "examples/forklift/forklift.ino"

namespace {

using testing::ElementsAre;

class Sketch : public testing::Test {
 protected:
  void SetUp() override {
    board = {};
    setup();
  }

  static void receive(const std::string& bytes) {
    board.received.assign(bytes.begin(), bytes.end());
    do {
      loop();
    } while (!board.received.empty());
  }

  // Negative for backwards.
  static std::vector<int> duties() {
    std::vector<int> all;
    for (const Motor& motor : motors) {
      all.push_back(board.duties.at(motor.forward_pin) - board.duties.at(motor.backward_pin));
    }
    return all;
  }
};

TEST_F(Sketch, ObeysWhatTheDriverSendsHoweverItIsSplit) {
  EXPECT_EQ(board.baud, 115200);
  receive(feltwork::devices::line_protocol().message_for({1, -1, 0.2}));
  EXPECT_THAT(duties(), ElementsAre(255, -255, 51));
  receive("M 0 4");
  EXPECT_THAT(duties(), ElementsAre(255, -255, 51));
  receive("0 -20\r\n");
  EXPECT_THAT(duties(), ElementsAre(0, 102, -51));
}

TEST_F(Sketch, StopsAfterAQuarterOfASecondEvenAsItsClockWraps) {
  for (const std::uint32_t start_ms : {1000U, UINT32_MAX - 100}) {
    board.time_ms = start_ms;
    receive("M 100 100 100\n");
    board.time_ms += 249;
    receive("");
    EXPECT_THAT(duties(), ElementsAre(255, 255, 255));
    board.time_ms += 1;
    receive("");
    EXPECT_THAT(duties(), ElementsAre(0, 0, 0));
  }
}

TEST_F(Sketch, IsNeitherDrivenNorKeptRunningByGarbledLines) {
  receive("M 100 100 100\n");
  board.time_ms += 200;
  receive("\nM\nM 1 2\nM 1 2 \nM 1 2 3 4\nM 101 0 0\nM1 2 3\nM 1-2 3\nX 1 2 3\nM a b c\n0 0\n");
  receive("M 1 2 " + std::string(40, '0') + "\nM 0 0 -99999999999\n");
  EXPECT_THAT(duties(), ElementsAre(255, 255, 255));
  board.time_ms += 50;
  receive("");
  EXPECT_THAT(duties(), ElementsAre(0, 0, 0));
}

}  // namespace
