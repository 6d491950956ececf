#include "devices/robot/robot_link.h"

#include <system_error>
#include <thread>
#include <utility>

namespace feltwork::devices {
namespace {

using namespace std::chrono_literals;

constexpr auto reopening_pause = 250ms;
constexpr auto draining_pause = 5ms;
constexpr auto longest_farewell = 100ms;
constexpr auto longest_jam = 10s;  // Bluetooth holds the first message while it connects

}  // namespace

RobotLink::RobotLink(std::string path, int baud, Tell tell)
    : path_{std::move(path)}, baud_{baud}, tell_{std::move(tell)} {}

bool RobotLink::offer(const std::string& message) {
  try {
    if (!port_ && Clock::now() >= next_opening_) {
      port_.emplace(path_, baud_);
    }
    return port_ && send_if_clear(message);
  } catch (const std::system_error& error) {
    port_.reset();
    last_sent_.reset();
    next_opening_ = Clock::now() + reopening_pause;
    if (!std::exchange(is_told_lost_, true)) {
      const bool is_no_port = error.code() == std::errc::inappropriate_io_control_operation;
      tell_("cannot reach the robot at " + path_ + ": " +
            (is_no_port ? "it is not a serial port" : error.code().message()) + "; still trying");
    }
    return false;
  }
}

void RobotLink::send_last(const std::string& message) {
  try {
    if (port_) {
      drain_briefly();
      port_->send(message);
      drain_briefly();
    }
  } catch (const std::system_error&) {
    port_.reset();
  }
}

RobotLink::Clock::time_point RobotLink::next_chance() const {
  return port_ ? Clock::now() + draining_pause : next_opening_;
}

// A Bluetooth port opens even when its robot is switched off, so only a message that has left proves it back.
bool RobotLink::send_if_clear(const std::string& message) {
  if (!port_->drain()) {
    last_sent_ = last_sent_.value_or(Clock::now());
    if (Clock::now() - *last_sent_ > longest_jam) {
      throw std::system_error{std::make_error_code(std::errc::timed_out)};
    }
    return false;
  }
  port_->send(message);
  if (last_sent_ && std::exchange(is_told_lost_, false)) {
    tell_("the robot at " + path_ + " is back");
  }
  last_sent_ = Clock::now();
  return true;
}

void RobotLink::drain_briefly() {
  const Clock::time_point deadline = Clock::now() + longest_farewell;
  while (!port_->drain() && Clock::now() < deadline) {
    std::this_thread::sleep_for(draining_pause);
  }
}

}  // namespace feltwork::devices
