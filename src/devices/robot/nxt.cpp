// LEGO NXT commands, as they go over Bluetooth.
//
// The firmware has no watchdog, so each motor is only ever sent a short way. It adds every new limit to the
// old ones, and no direct command clears that sum; a write to the output module's flags does.
#include <cmath>
#include <cstdint>

#include "devices/robot/protocol.h"

namespace feltwork::devices {
namespace {

// A 56 mm wheel rolls 5 cm in 102 degrees. At its limit a motor coasts, about as far again at this power.
constexpr int limit_degrees = 40;
constexpr int most_power_percent = 45;
constexpr std::chrono::milliseconds period{40};  // under half the time that the limit lasts

enum class Port : std::uint8_t { a, b, c };

// Neither asks for a reply.
constexpr std::uint8_t direct_command = 0x80;
constexpr std::uint8_t system_command = 0x81;

constexpr std::uint8_t set_output_state = 0x04;
constexpr std::uint8_t keep_alive = 0x0d;
constexpr std::uint8_t write_io_map = 0x95;

constexpr std::uint8_t motor_on_with_brake = 0x03;
constexpr std::uint8_t unregulated = 0;
constexpr std::uint8_t no_turn = 0;
constexpr std::uint8_t running = 0x20;

constexpr std::uint32_t output_module = 0x00020001;
constexpr int bytes_a_port = 32;
constexpr int flags_offset = 18;
constexpr std::uint8_t reset_count_and_limit = 0x08;

std::string little_endian(std::uint32_t value, int bytes) {
  std::string text;
  for (int byte = 0; byte < bytes; ++byte) {
    text += static_cast<char>(value >> (8 * byte));
  }
  return text;
}

std::string bytes_of(std::initializer_list<std::uint8_t> bytes) {
  return {bytes.begin(), bytes.end()};
}

std::string framed(const std::string& command) {
  return little_endian(command.size(), 2) + command;
}

std::string clear_limit(Port port) {
  const int offset = bytes_a_port * static_cast<int>(port) + flags_offset;
  const std::string flags = bytes_of({reset_count_and_limit});
  return framed(bytes_of({system_command, write_io_map}) + little_endian(output_module, 4) +
                little_endian(offset, 2) + little_endian(flags.size(), 2) + flags);
}

// At no power the motor brakes.
std::string set_power(Port port, double share) {
  const long percent = std::lround(most_power_percent * share);
  const std::string command = framed(
      bytes_of({direct_command, set_output_state, static_cast<std::uint8_t>(port),
                static_cast<std::uint8_t>(percent), motor_on_with_brake, unregulated, no_turn, running}) +
      little_endian(limit_degrees, 4));
  return percent == 0 ? command : clear_limit(port) + command;
}

std::string message_for(const arena::Motors& motors) {
  const std::string powers =
      set_power(Port::b, motors.left) + set_power(Port::c, motors.right) + set_power(Port::a, motors.forks);
  return powers + framed(bytes_of({direct_command, keep_alive}));
}

}  // namespace

RobotProtocol nxt_protocol() {
  return {message_for, period};
}

}  // namespace feltwork::devices
