// Drives a robot over a serial port from a thread of its own, and stops it when the caller goes quiet.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "devices/robot/protocol.h"
#include "devices/robot/robot_link.h"

namespace feltwork::devices {

class SerialRobot : public arena::Robot {
 public:
  SerialRobot(RobotProtocol protocol, std::string path, int baud, RobotLink::Tell tell);
  ~SerialRobot() override;

  void drive(const arena::Motors& motors) override;

 private:
  using Clock = RobotLink::Clock;

  void run();

  const RobotProtocol protocol_;
  RobotLink link_;  // the thread's alone

  std::mutex mutex_;  // never held while the port is used
  std::condition_variable changed_;
  arena::Motors wanted_;
  Clock::time_point expiry_;  // of what is wanted
  bool is_closing_ = false;

  std::thread thread_;
};

}  // namespace feltwork::devices
