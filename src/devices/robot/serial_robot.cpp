#include "devices/robot/serial_robot.h"

#include <algorithm>
#include <cmath>

namespace feltwork::devices {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_silence = 100ms;
constexpr auto resting_period = 500ms;  // a stop is repeated too, which shows whether the port is alive
constexpr arena::Motors stopped;

double within_range(double share) {
  return std::isfinite(share) ? std::clamp(share, -1.0, 1.0) : 0;
}

}  // namespace

SerialRobot::SerialRobot(RobotProtocol protocol, std::string path, int baud, RobotLink::Tell tell)
    : protocol_{protocol}, link_{std::move(path), baud, std::move(tell)}, thread_{[this] { run(); }} {}

SerialRobot::~SerialRobot() {
  {
    const std::lock_guard lock{mutex_};
    is_closing_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void SerialRobot::drive(const arena::Motors& motors) {
  {
    const std::lock_guard lock{mutex_};
    wanted_ = {within_range(motors.left), within_range(motors.right), within_range(motors.forks)};
    expiry_ = Clock::now() + longest_silence;
  }
  changed_.notify_one();
}

// A start or a stop goes at once. Any other change waits for the next message.
void SerialRobot::run() {
  bool was_running = false;
  Clock::time_point due;
  std::unique_lock lock{mutex_};
  while (!is_closing_) {
    const arena::Motors motors = Clock::now() < expiry_ ? wanted_ : stopped;
    const bool is_running = motors != stopped;
    if (is_running == was_running && Clock::now() < due) {
      changed_.wait_until(lock, is_running ? std::min(due, expiry_) : due);
      continue;
    }
    lock.unlock();
    const bool is_sent = link_.offer(protocol_.message_for(motors));
    was_running = is_running;
    due = is_sent ? Clock::now() + (is_running ? protocol_.period : resting_period) : link_.next_chance();
    lock.lock();
  }
  lock.unlock();
  link_.send_last(protocol_.message_for(stopped));
}

}  // namespace feltwork::devices
