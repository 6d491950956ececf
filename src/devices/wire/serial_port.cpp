#include "devices/wire/serial_port.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <system_error>

namespace feltwork::devices {
namespace {

struct Rate {
  int baud;
  speed_t code;
};

constexpr std::array rates{Rate{2400, B2400},     Rate{4800, B4800},    Rate{9600, B9600},
                           Rate{19200, B19200},   Rate{38400, B38400},  Rate{57600, B57600},
                           Rate{115200, B115200}, Rate{230400, B230400}};

speed_t code_of(int baud) {
  const auto rate = std::ranges::find(rates, baud, &Rate::baud);
  return rate == rates.end() ? B0 : rate->code;
}

[[noreturn]] void fail(int error) {
  throw std::system_error{error, std::generic_category()};
}

bool make_raw(int file, int baud) {
  termios settings{};
  if (tcgetattr(file, &settings) != 0) {
    return false;
  }
  cfmakeraw(&settings);
  settings.c_iflag &= ~IXOFF;
  settings.c_cflag &= ~(CSTOPB | CRTSCTS);
  settings.c_cflag |= CLOCAL | CREAD;
  return cfsetspeed(&settings, code_of(baud)) == 0 && tcsetattr(file, TCSANOW, &settings) == 0;
}

}  // namespace

bool is_baud_rate(int baud) {
  return code_of(baud) != B0;
}

int open_serial_port(const std::string& path, int baud) {
  const int file = open(path.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
  if (file < 0) {
    fail(errno);
  }
  if (!make_raw(file, baud)) {
    const int error = errno;
    close(file);
    fail(error);
  }
  return file;
}

SerialPort::SerialPort(const std::string& path, int baud) : file_{open_serial_port(path, baud)} {}

// Closing would wait for bytes that are stuck, and they would be stale when they came.
SerialPort::~SerialPort() {
  if (int queued = 0; ioctl(file_, TIOCOUTQ, &queued) == 0 && queued > 0) {
    tcflush(file_, TCOFLUSH);
  }
  close(file_);
}

bool SerialPort::drain() {
  write_unsent();
  int queued = 0;
  if (tcflush(file_, TCIFLUSH) != 0 || ioctl(file_, TIOCOUTQ, &queued) != 0) {
    fail(errno);
  }
  return unsent_.empty() && queued == 0;
}

void SerialPort::send(const std::string& bytes) {
  unsent_ += bytes;
  write_unsent();
}

void SerialPort::write_unsent() {
  const ssize_t written = unsent_.empty() ? 0 : write(file_, unsent_.data(), unsent_.size());
  if (written >= 0) {
    unsent_.erase(0, written);
  } else if (errno != EAGAIN && errno != EINTR) {
    fail(errno);
  }
}

}  // namespace feltwork::devices
