// A robot's serial port, which is opened again whenever it fails.
#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "devices/wire/serial_port.h"

namespace feltwork::devices {

class RobotLink {
 public:
  using Clock = std::chrono::steady_clock;
  using Tell = std::function<void(const std::string&)>;

  RobotLink(std::string path, int baud, Tell tell);

  // Sends the message only if the port is open and the last one has left it, so that none waits in a queue.
  bool offer(const std::string& message);

  // Waits a little for the port, and for the message to leave it.
  void send_last(const std::string& message);

  // When an offer that was declined is worth making again.
  Clock::time_point next_chance() const;

 private:
  bool send_if_clear(const std::string& message);
  void drain_briefly();

  std::string path_;
  int baud_;
  Tell tell_;
  std::optional<SerialPort> port_;
  std::optional<Clock::time_point> last_sent_;  // on this port
  Clock::time_point next_opening_;
  bool is_told_lost_ = false;
};

}  // namespace feltwork::devices
