// One line of text for all three motors, which a hobby board can parse.
#include <cmath>

#include "devices/robot/protocol.h"

namespace feltwork::devices {
namespace {

constexpr std::chrono::milliseconds period{25};  // the longest line takes 18 ms at 9,600 baud

std::string percent(double share) {
  return std::to_string(std::lround(100 * share));
}

std::string message_for(const arena::Motors& motors) {
  return "M " + percent(motors.left) + ' ' + percent(motors.right) + ' ' + percent(motors.forks) + '\n';
}

}  // namespace

RobotProtocol line_protocol() {
  return {message_for, period};
}

}  // namespace feltwork::devices
