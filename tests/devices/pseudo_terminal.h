// The device's end of a serial port.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <string>

namespace feltwork::tests {

class PseudoTerminal {
 public:
  // The host's end appears at `path` for as long as this lasts.
  explicit PseudoTerminal(std::string path)
      : path_{std::move(path)}, device_end_{posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)} {
    if (device_end_ < 0 || grantpt(device_end_) != 0 || unlockpt(device_end_) != 0) {
      throw std::runtime_error{"cannot open a pseudo-terminal"};
    }
    host_end_ = open(ptsname(device_end_), O_RDWR | O_NOCTTY | O_CLOEXEC);
    termios settings{};
    tcgetattr(host_end_, &settings);
    settings.c_lflag &= ~ECHO;  // a cable does not echo while nobody has it open
    tcsetattr(host_end_, TCSANOW, &settings);
    std::filesystem::create_symlink(ptsname(device_end_), path_);
  }

  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;

  ~PseudoTerminal() {
    unlink(path_.c_str());
    close(host_end_);
    close(device_end_);
  }

  // What comes within the time, or until `enough` bytes have.
  std::string receive(std::chrono::milliseconds time, std::size_t enough = SIZE_MAX) const {
    const auto deadline = std::chrono::steady_clock::now() + time;
    std::string bytes;
    pollfd waiting{device_end_, POLLIN, 0};
    while (bytes.size() < enough && std::chrono::steady_clock::now() < deadline) {
      std::array<char, 256> piece{};
      if (poll(&waiting, 1, 1) > 0) {
        const ssize_t count = read(device_end_, piece.data(), std::min(piece.size(), enough - bytes.size()));
        bytes.append(piece.data(), std::max<ssize_t>(count, 0));
      }
    }
    return bytes;
  }

  void send(const std::string& bytes) const {
    if (write(device_end_, bytes.data(), bytes.size()) != std::ssize(bytes)) {
      throw std::runtime_error{"cannot write to a pseudo-terminal"};
    }
  }

  int file() const { return device_end_; }

  // A jammed port takes no bytes.
  void jam(bool is_jammed) const { tcflow(host_end_, is_jammed ? TCOOFF : TCOON); }

  speed_t speed() const {
    termios settings{};
    tcgetattr(host_end_, &settings);
    return cfgetospeed(&settings);
  }

 private:
  std::string path_;
  int device_end_;
  int host_end_ = -1;  // held open, so that the device's end does not hang up between the driver's visits
};

}  // namespace feltwork::tests
