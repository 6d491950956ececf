// Raw serial ports, which never block.
#pragma once

#include <string>

namespace feltwork::devices {

bool is_baud_rate(int baud);

// With 8 data bits, no parity, one stop bit and no flow control. Gives the file's descriptor, or throws a
// std::system_error.
int open_serial_port(const std::string& path, int baud);

// One that is only written to. Whatever fails throws a std::system_error.
class SerialPort {
 public:
  SerialPort(const std::string& path, int baud);
  SerialPort(const SerialPort&) = delete;
  SerialPort& operator=(const SerialPort&) = delete;
  ~SerialPort();

  // Moves earlier bytes along, and says whether all have left.
  bool drain();

  void send(const std::string& bytes);

 private:
  void write_unsent();

  int file_;
  std::string unsent_;
};

}  // namespace feltwork::devices
