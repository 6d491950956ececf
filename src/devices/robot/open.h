// Connects to a real forklift.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "arena/robot.h"

namespace feltwork::devices {

// The address is nxt:PATH or line:PATH, and may end in @BAUD; any other throws a std::invalid_argument. The
// port need not exist yet. `tell` is called on the robot's own thread, once when the port is lost and once
// when it is back. The motors stop 100 ms after the last `drive`, and when the robot is destroyed.
std::unique_ptr<arena::Robot> open_robot(std::string_view address,
                                         std::function<void(const std::string&)> tell);

}  // namespace feltwork::devices
