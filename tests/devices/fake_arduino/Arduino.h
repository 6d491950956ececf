// As much of Arduino's interface as the example sketches use, over a board that a test can set and read.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <map>
#include <random>
#include <string>
#include <vector>

struct FakeBoard {
  std::uint32_t time_ms = 0;
  long baud = 0;
  std::deque<char> received;
  std::string sent;
  std::map<int, int> duties;  // of the pins that are outputs
  std::map<int, int> levels;  // of the inputs
  std::vector<std::uint8_t> shifted;
  std::minstd_rand chance;
};

inline FakeBoard board;

// NOLINTBEGIN(readability-identifier-naming)
constexpr int LOW = 0;
constexpr int HIGH = 1;
constexpr int OUTPUT = 1;
constexpr int INPUT_PULLUP = 2;
constexpr int MSBFIRST = 1;
constexpr int EXTERNAL = 0;
constexpr std::uint8_t A0 = 14;
constexpr std::uint8_t A1 = 15;
constexpr std::uint8_t A2 = 16;

inline std::uint32_t millis() {
  return board.time_ms;
}

inline std::uint32_t micros() {
  return board.time_ms * 1000;
}

inline void pinMode(int pin, int mode) {
  (mode == OUTPUT ? board.duties : board.levels)[pin] = mode == OUTPUT ? 0 : HIGH;
}

inline void analogWrite(int pin, int duty) {
  board.duties.at(pin) = duty;
}

inline void digitalWrite(int pin, int level) {
  board.duties.at(pin) = level;
}

inline int digitalRead(int pin) {
  return board.levels.at(pin);
}

inline int analogRead(int pin) {
  return board.levels.at(pin);
}

inline void analogReference(int /*mode*/) {}

inline void shiftOut(int /*data_pin*/, int /*clock_pin*/, int /*order*/, std::uint8_t byte) {
  board.shifted.push_back(byte);
}

inline void randomSeed(unsigned long seed) {
  board.chance.seed(seed);
}

inline long random(long bound) {
  return static_cast<long>(board.chance() % bound);
}

inline int constrain(int value, int least, int most) {
  return std::clamp(value, least, most);
}

struct Stream {
  void begin(long baud) { board.baud = baud; }
  void write(const char* text) { board.sent += text; }

  int read() {
    if (board.received.empty()) {
      return -1;
    }
    const auto byte = static_cast<unsigned char>(board.received.front());
    board.received.pop_front();
    return byte;
  }
};

inline Stream Serial;
// NOLINTEND(readability-identifier-naming)
