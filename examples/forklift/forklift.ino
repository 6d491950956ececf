// A forklift for Feltwork's line protocol, on an Arduino with three H-bridges. See docs/robots.md.
#include <Arduino.h>

// Each bridge has two inputs, as a DRV8833 does. These are an Uno's six PWM pins.
struct Motor {
  uint8_t forward_pin;
  uint8_t backward_pin;
};

const int motor_count = 3;
const Motor motors[motor_count] = {{5, 6}, {9, 10}, {3, 11}};  // left, right, forks

const long baud = 115200;
const uint32_t watchdog_ms = 250;
const int full_percent = 100;
const int full_duty = 255;

char line[24];
size_t line_length = 0;
uint32_t last_command_ms = 0;

void set_power(const Motor& motor, long percent) {
  const int duty = labs(percent) * full_duty / full_percent;
  analogWrite(motor.forward_pin, percent > 0 ? duty : 0);
  analogWrite(motor.backward_pin, percent < 0 ? duty : 0);
}

// Reads "M left right forks".
bool parse(const char* text, long* percents) {
  if (*text++ != 'M') {
    return false;
  }
  for (int motor = 0; motor < motor_count; ++motor) {
    char* end = nullptr;
    percents[motor] = strtol(text, &end, 10);
    if (*text != ' ' || end == text || percents[motor] < -full_percent || percents[motor] > full_percent) {
      return false;
    }
    text = end;
  }
  return *text == '\0';
}

// A line that is too long or garbled does nothing, and does not feed the watchdog.
void end_line() {
  long percents[motor_count];
  if (line_length < sizeof line) {
    line[line_length] = '\0';
    if (parse(line, percents)) {
      for (int motor = 0; motor < motor_count; ++motor) {
        set_power(motors[motor], percents[motor]);
      }
      last_command_ms = millis();
    }
  }
  line_length = 0;
}

void setup() {
  for (const Motor& motor : motors) {
    pinMode(motor.forward_pin, OUTPUT);
    pinMode(motor.backward_pin, OUTPUT);
    set_power(motor, 0);
  }
  Serial.begin(baud);
}

// One byte a turn, so that no flood can keep the watchdog waiting.
void loop() {
  const int received = Serial.read();
  if (received == '\n' || received == '\r') {
    end_line();
  } else if (received >= 0 && line_length < sizeof line) {
    line[line_length++] = received;
  }
  if (millis() - last_command_ms >= watchdog_ms) {
    for (const Motor& motor : motors) {
      set_power(motor, 0);
    }
  }
}
