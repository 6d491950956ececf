// Feltwork's gateway protocol for a gadget with one branch. See docs/gateways.md.
#pragma once

#include <Arduino.h>

class Gateway {
 public:
  // `say_values` calls set() for every port. `on_ask` calls it for an output that it has changed.
  Gateway(Stream& link, const char* name, const char* ports, void (*say_values)(),
          void (*on_ask)(const char* port, const char* value))
      : link_(link), name_(name), ports_(ports), say_values_(say_values), on_ask_(on_ask) {}

  // Call this once the link is open, and poll() as often as you can.
  void begin() {
    number_ = 0;
    say("hello ", name_);
    say("own ", name_, " ", ports_);
    say_values_();
    say("ok");
  }

  void poll() {
    for (int byte = link_.read(); byte >= 0; byte = link_.read()) {
      if (byte == '\n') {
        line_[length_] = '\0';
        take_line();
        length_ = 0;
      } else if (length_ < sizeof line_ - 1) {
        line_[length_++] = static_cast<char>(byte);
      }
    }
    if (millis() - last_heard_ms_ > lost_after_ms) {
      is_in_step_ = false;
    }
    if (millis() - (is_in_step_ ? last_said_ms_ : last_plea_ms_) >= heartbeat_ms) {
      is_in_step_ ? say("ok") : plead();
    }
  }

  void set(const char* port, const char* value) {
    start_line();
    put("set ");
    put(name_);
    put("/");
    put(port);
    put(" ");
    put(value);
    end_line();
  }

  void set(const char* port, long value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%ld", value);
    set(port, digits);
  }

  bool is_linked() const { return is_in_step_; }

 private:
  static const uint32_t heartbeat_ms = 1000;
  static const uint32_t lost_after_ms = 4000;

  static uint16_t add_to_crc(uint16_t crc, const char* text) {
    for (; *text != '\0'; ++text) {
      crc ^= static_cast<uint16_t>(static_cast<uint8_t>(*text)) << 8;
      for (int bit = 0; bit < 8; ++bit) {
        crc = (crc & 0x8000) != 0 ? (crc << 1) ^ 0x1021 : crc << 1;
      }
    }
    return crc;
  }

  void put(const char* text) {
    crc_ = add_to_crc(crc_, text);
    link_.write(text);
  }

  void start_line() {
    char digits[8];
    snprintf(digits, sizeof digits, "%u ", static_cast<unsigned>(number_++));
    crc_ = 0xFFFF;
    put(digits);
  }

  void end_line() {
    char check[8];
    snprintf(check, sizeof check, "*%04X\n", static_cast<unsigned>(crc_));
    link_.write(check);
    last_said_ms_ = millis();
  }

  void say(const char* first, const char* second = "", const char* third = "", const char* fourth = "") {
    start_line();
    put(first);
    put(second);
    put(third);
    put(fourth);
    end_line();
  }

  void plead() {
    is_in_step_ = false;
    last_plea_ms_ = millis();
    say("again");
  }

  // Gives the words of a line that is whole, and its number.
  char* check_line(uint16_t& number) {
    char* star = strrchr(line_, '*');
    if (star == nullptr) {
      return nullptr;
    }
    *star = '\0';
    char* space = nullptr;
    number = static_cast<uint16_t>(strtoul(line_, &space, 10));
    return *space == ' ' && strtoul(star + 1, nullptr, 16) == add_to_crc(0xFFFF, line_) ? space + 1 : nullptr;
  }

  void take_line() {
    uint16_t number = 0;
    char* words = check_line(number);
    if (words != nullptr && (strncmp(words, "hello ", 6) == 0 || (is_in_step_ && number == expected_))) {
      is_in_step_ = true;
      expected_ = number + 1;
      last_heard_ms_ = millis();
    } else if (is_in_step_) {
      plead();
    }
    if (words != nullptr && strcmp(words, "again") == 0) {
      begin();
    } else if (is_in_step_ && strncmp(words, "ask ", 4) == 0) {
      take_request(words + 4);
    }
  }

  // As "branch/port value".
  void take_request(char* words) {
    char* space = strchr(words, ' ');
    if (space != nullptr) {
      *space = '\0';
    }
    const char* slash = strchr(words, '/');
    if (slash != nullptr) {
      on_ask_(slash + 1, space != nullptr ? space + 1 : "");
    }
  }

  Stream& link_;
  const char* name_;
  const char* ports_;
  void (*say_values_)();
  void (*on_ask_)(const char* port, const char* value);
  char line_[400] = {};  // holds the longest `dice` or `text`; make it longer for a large `guide`
  size_t length_ = 0;
  uint16_t number_ = 0;
  uint16_t expected_ = 0;
  uint16_t crc_ = 0;
  bool is_in_step_ = false;
  uint32_t last_heard_ms_ = 0;
  uint32_t last_said_ms_ = 0;
  uint32_t last_plea_ms_ = 0;
};
