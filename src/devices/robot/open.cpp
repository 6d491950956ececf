#include "devices/robot/open.h"

#include <charconv>
#include <stdexcept>

#include "devices/robot/serial_robot.h"

namespace feltwork::devices {
namespace {

constexpr int usual_baud = 115200;

int baud_from(const std::string& text) {
  int baud = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, baud).ptr != end || !is_baud_rate(baud)) {
    throw std::invalid_argument{"a robot's baud rate is one of the usual from 2400 to 230400, not \"" + text +
                                '"'};
  }
  return baud;
}

}  // namespace

std::unique_ptr<arena::Robot> open_robot(std::string_view address,
                                         std::function<void(const std::string&)> tell) {
  const bool is_nxt = address.starts_with("nxt:");
  const std::string_view port = address.substr(address.find(':') + 1);
  const std::size_t at = port.rfind('@');
  const std::string path{port.substr(0, at)};
  if (!(is_nxt || address.starts_with("line:")) || path.empty()) {
    throw std::invalid_argument{
        "a robot's address is like nxt:/dev/rfcomm0, line:/dev/ttyUSB0 or line:/dev/ttyUSB0@9600, not \"" +
        std::string{address} + '"'};
  }
  const int baud = at == std::string_view::npos ? usual_baud : baud_from(std::string{port.substr(at + 1)});
  return std::make_unique<SerialRobot>(is_nxt ? nxt_protocol() : line_protocol(), path, baud,
                                       std::move(tell));
}

}  // namespace feltwork::devices
