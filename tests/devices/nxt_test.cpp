// How far an NXT rolls when its link dies, on a model of its firmware.
#include <gtest/gtest.h>

#include <cmath>

#include "devices/robot/protocol.h"
#include "tests/devices/nxt_brick.h"

namespace {

using feltwork::tests::NxtBrick;
using feltwork::tests::NxtMotor;

const feltwork::devices::RobotProtocol nxt = feltwork::devices::nxt_protocol();
constexpr int left_port = 1;
constexpr int radio_ms = 30;

void run(NxtBrick& brick, std::int64_t ms) {
  for (int tick = 0; tick < ms; ++tick) {
    brick.tick();
  }
}

NxtBrick driven(double power, double freedom, int messages) {
  NxtBrick brick;
  brick.motors[left_port].freedom = freedom;
  for (int message = 0; message < messages; ++message) {
    brick.receive(nxt.message_for({power, power, power}));
    run(brick, nxt.period.count());
  }
  return brick;
}

// The furthest that the left wheel goes from where it is, once it is free and has had its last bytes.
double roll_mm(NxtBrick brick, const std::string& last_bytes, int delay_ms) {
  constexpr int until_rest_ms = 2000;
  NxtMotor& wheel = brick.motors[left_port];
  wheel.freedom = 1;
  const double start_mm = wheel.rolled_mm;
  double furthest_mm = 0;
  for (int tick = 0; tick < until_rest_ms; ++tick) {
    if (tick == delay_ms) {
      brick.receive(last_bytes);
    }
    brick.tick();
    furthest_mm = std::max(furthest_mm, std::abs(wheel.rolled_mm - start_mm));
  }
  EXPECT_NEAR(wheel.speed, 0, 1e-3);
  return furthest_mm;
}

TEST(Nxt, RollsUnderFiveCentimetresWheneverItsLinkDies) {
  double worst_mm = 0;
  for (const double power : {-1.0, -0.4, 0.1, 0.3, 0.7, 1.0}) {
    for (const double freedom : {0.0, 0.3, 1.0}) {
      for (const int messages : {0, 2, 100}) {
        const NxtBrick brick = driven(power, freedom, messages);
        for (const double next : {power, -power}) {
          const std::string last = nxt.message_for({next, next, next});
          // Later bytes are for other ports.
          for (std::size_t bytes = 0; bytes <= last.size() / 3; ++bytes) {
            worst_mm = std::max(worst_mm, roll_mm(brick, last.substr(0, bytes), 0));
          }
        }
      }
    }
  }
  std::printf("at worst %.1f mm\n", worst_mm);
  EXPECT_LT(worst_mm, 50);
}

TEST(Nxt, RollsUnderFiveCentimetresWhenTheHostDiesWithAMessageInTheAir) {
  const double rolled_mm = roll_mm(driven(1, 1, 100), nxt.message_for({1, 1, 1}), radio_ms);
  std::printf("%.1f mm\n", rolled_mm);
  EXPECT_LT(rolled_mm, 50);
}

TEST(Nxt, GoesNoFurtherForMessagesThatArriveTogether) {
  std::string burst;
  for (int message = 0; message < 5; ++message) {
    burst += nxt.message_for({1, 1, 1});
  }
  EXPECT_LT(roll_mm(driven(1, 0, 100), burst, 0), 50);
}

TEST(Nxt, RunsSmoothlyWhileMessagesCome) {
  const double unbroken = 0.45 * NxtMotor::degrees_a_ms_at_full_power;
  for (const NxtMotor& motor : driven(1, 1, 100).motors) {
    EXPECT_NEAR(motor.speed, unbroken, 0.02 * unbroken);
  }
}

TEST(NxtModel, RunsAwayAfterAStallIfItsLimitsAreNotCleared) {
  NxtBrick brick;
  for (int message = 0; message < 10; ++message) {
    brick.motors[left_port].set_state(45, 40);
  }
  EXPECT_GT(roll_mm(brick, "", 0), 200);
}

}  // namespace
