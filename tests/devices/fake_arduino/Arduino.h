// As much of Arduino's interface as the forklift's sketch uses, over a board that a test can set and read.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <deque>
#include <map>

struct FakeBoard {
  std::uint32_t time_ms = 0;
  long baud = 0;
  std::deque<char> received;
  std::map<int, int> duties;  // of the pins that are outputs
};

inline FakeBoard board;

// NOLINTBEGIN(readability-identifier-naming)
constexpr int OUTPUT = 1;

inline std::uint32_t millis() {
  return board.time_ms;
}

inline void pinMode(int pin, int /*mode*/) {
  board.duties[pin] = 0;
}

inline void analogWrite(int pin, int duty) {
  board.duties.at(pin) = duty;
}

struct FakeSerial {
  void begin(long baud) { board.baud = baud; }

  int read() {
    if (board.received.empty()) {
      return -1;
    }
    const auto byte = static_cast<unsigned char>(board.received.front());
    board.received.pop_front();
    return byte;
  }
};

inline FakeSerial Serial;
// NOLINTEND(readability-identifier-naming)
