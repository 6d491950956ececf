// A model of an NXT: how LEGO's firmware 1.29 treats unregulated motors, and how such motors might move.
#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <stdexcept>
#include <string>

namespace feltwork::tests {

struct NxtMotor {
  // These three are assumed, for a wheel with no load.
  static constexpr double degrees_a_ms_at_full_power = 1.02;
  static constexpr double lag_ms = 70;
  static constexpr double mm_a_degree = 56 * std::numbers::pi / 360;

  // A limit is added to those before it, and one of 0 is no limit.
  void set_state(int new_power, std::uint32_t limit_degrees) {
    power = new_power;
    is_running = true;
    is_unlimited = limit_degrees == 0;
    goal_degrees += (power > 0 ? 1.0 : -1.0) * limit_degrees;
  }

  void reset_count() {
    count_degrees = 0;
    goal_degrees = 0;
    is_unlimited = false;
  }

  // At its goal a motor is not braked, and its power fades by one percent a millisecond.
  void tick() {
    if (is_running && !is_unlimited && power != 0 && power * (count_degrees - goal_degrees) >= 0) {
      is_running = false;
    }
    if (!is_running && power != 0) {
      power += power > 0 ? -1 : 1;
    }
    speed += (freedom * degrees_a_ms_at_full_power * power / 100 - speed) / lag_ms;
    count_degrees += speed;
    rolled_mm += speed * mm_a_degree;
  }

  double freedom = 1;  // 0 for a stalled wheel
  double speed = 0;    // degrees a millisecond
  double rolled_mm = 0;

  int power = 0;
  bool is_running = false;
  bool is_unlimited = false;
  double count_degrees = 0;
  double goal_degrees = 0;
};

class NxtBrick {
 public:
  void receive(const std::string& bytes) { waiting_ += bytes; }

  // One millisecond, in which it takes at most one command. Throws at one that it does not know.
  void tick() {
    if (waiting_.size() >= 2 && waiting_.size() >= 2 + number(0, 2)) {
      obey();
      waiting_.erase(0, 2 + number(0, 2));
    }
    for (NxtMotor& motor : motors) {
      motor.tick();
    }
  }

  std::array<NxtMotor, 3> motors;  // on A, B and C

 private:
  std::uint32_t number(int offset, int bytes) const {
    std::uint32_t value = 0;
    for (int byte = bytes - 1; byte >= 0; --byte) {
      value = value << 8 | static_cast<unsigned char>(waiting_.at(offset + byte));
    }
    return value;
  }

  void obey() {
    const std::uint32_t length_type_and_code = number(0, 4);
    if (length_type_and_code == 0x04'80'000c && number(6, 4) == 0x20'00'00'03) {
      motors.at(number(4, 1)).set_state(static_cast<std::int8_t>(number(5, 1)), number(10, 4));
    } else if (length_type_and_code == 0x95'81'000b && number(4, 4) == 0x00020001 &&
               number(8, 2) % 32 == 18 && number(10, 3) == 0x08'0001) {
      motors.at(number(8, 2) / 32).reset_count();
    } else if (length_type_and_code != 0x0d'80'0002) {
      throw std::runtime_error{"the model does not know this command"};
    }
  }

  std::string waiting_;
};

}  // namespace feltwork::tests
