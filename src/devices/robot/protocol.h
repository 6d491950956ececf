// The bytes that make a robot's motors run. docs/robots.md describes both protocols.
#pragma once

#include <chrono>
#include <string>

#include "arena/robot.h"

namespace feltwork::devices {

// Each message stands alone, so that any may be skipped or sent again.
struct RobotProtocol {
  std::string (*message_for)(const arena::Motors& motors);
  std::chrono::milliseconds period;  // between messages while a motor runs
};

RobotProtocol nxt_protocol();
RobotProtocol line_protocol();

}  // namespace feltwork::devices
