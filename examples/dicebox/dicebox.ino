// A dicebox for an Arduino Uno: shake it, turn it over, and turn it back. See docs/gateways.md.
// By itself it rolls five dice. At a table the game sets its dice, and reads its throws and its buttons.
#include <Arduino.h>

#include "gateway.h"

// An ADXL335 accelerometer at 3.3 V, lying flat, with the Uno's AREF tied to 3.3 V too.
const uint8_t axis_pins[] = {A0, A1, A2};
const int counts_at_zero_g = 512;
const int counts_in_a_g = 102;

// A button to ground for each die.
const int most_dice = 5;
const uint8_t button_pins[most_dice] = {2, 3, 4, 5, 6};

// A MAX7219 with eight digits. The point beside a die is lit while it is held.
const uint8_t data_pin = 11;
const uint8_t load_pin = 10;
const uint8_t clock_pin = 13;
const int digit_count = 8;
const uint8_t blank = 0x0F;
const uint8_t dash = 0x0A;
const uint8_t point = 0x80;

const uint32_t between_looks_ms = 20;  // which also outlasts a button's bounce
const int jolt_counts = counts_in_a_g / 4;
const int jolts_in_a_shake = 12;
const int looks_to_be_sure = 10;
const int looks_until_a_shake_lapses = 250;

struct Die {
  int pips;
  int sides;
  bool is_held;
};

enum class Phase { resting, shaken, turned };

Die dice[most_dice];
int dice_count = most_dice;
bool is_set_by_a_game = false;
Phase phase = Phase::resting;
bool is_rattling = false;
int jolts = 0;
int steady_looks = 0;
int last_counts[3];
bool was_pressed[most_dice];
long throws = 0;
long holds = 0;
int last_held = 0;
uint32_t last_look_ms = 0;

void say_values();
void obey(const char* port, const char* value);
Gateway gateway(Serial, "dicebox", "throw hold shaking dice", say_values, obey);

void set_register(uint8_t address, uint8_t value) {
  digitalWrite(load_pin, LOW);
  shiftOut(data_pin, clock_pin, MSBFIRST, address);
  shiftOut(data_pin, clock_pin, MSBFIRST, value);
  digitalWrite(load_pin, HIGH);
}

// A die of more than nine sides takes two digits.
void show_dice() {
  int place = digit_count;
  for (int index = 0; index < dice_count && place > 0; ++index) {
    const Die& die = dice[index];
    const bool is_hidden = die.pips == 0 || (phase != Phase::resting && !die.is_held);
    if (die.sides > 9 && place > 1) {
      set_register(place--, is_hidden || die.pips < 10 ? blank : die.pips / 10 % 10);
    }
    set_register(place--, (is_hidden ? dash : die.pips % 10) | (die.is_held ? point : 0));
  }
  while (place > 0) {
    set_register(place--, blank);
  }
}

void say_hold() {
  char value[32];
  snprintf(value, sizeof value, "%ld %d", holds, last_held);
  gateway.set("hold", value);
}

void say_values() {
  say_hold();
  gateway.set("shaking", is_rattling);
  gateway.set("throw", throws);
}

// The game's dice come as "3/6 5/6h".
void obey(const char* port, const char* value) {
  if (strcmp(port, "dice") != 0) {
    return;
  }
  gateway.set(port, value);
  is_set_by_a_game = *value != '\0';
  dice_count = is_set_by_a_game ? 0 : most_dice;
  for (Die& die : dice) {
    die = {0, 6, false};
    if (*value == '\0') {
      continue;
    }
    char* end = nullptr;
    die.pips = static_cast<int>(strtol(value, &end, 10));
    die.sides = *end == '/' ? static_cast<int>(strtol(end + 1, &end, 10)) : 6;
    die.is_held = *end == 'h';
    value = end + (die.is_held ? 1 : 0);
    ++dice_count;
  }
  show_dice();
}

bool is_remote() {
  return is_set_by_a_game && gateway.is_linked();
}

// How long the shake took seeds the box's own dice.
void reveal() {
  gateway.set("throw", ++throws);
  randomSeed(micros());
  for (Die& die : dice) {
    die.pips = is_remote() || die.is_held ? die.pips : static_cast<int>(random(die.sides)) + 1;
  }
}

void read_buttons() {
  for (int index = 0; index < most_dice; ++index) {
    const bool is_pressed = digitalRead(button_pins[index]) == LOW;
    if (is_pressed && !was_pressed[index]) {
      ++holds;
      last_held = index + 1;
      say_hold();
      dice[index].is_held = dice[index].is_held == is_remote();
      show_dice();
    }
    was_pressed[index] = is_pressed;
  }
}

void enter(Phase next) {
  phase = next;
  steady_looks = 0;
  show_dice();
}

void feel_motion() {
  int change = 0;
  for (int axis = 0; axis < 3; ++axis) {
    const int counts = analogRead(axis_pins[axis]) - counts_at_zero_g;
    change += abs(counts - last_counts[axis]);
    last_counts[axis] = counts;
  }
  jolts = constrain(jolts + (change > jolt_counts ? 2 : -1), 0, 2 * jolts_in_a_shake);
  if (is_rattling != (jolts >= jolts_in_a_shake && phase == Phase::shaken)) {
    is_rattling = !is_rattling;
    gateway.set("shaking", is_rattling);
  }

  const bool is_over = last_counts[2] < -counts_in_a_g / 2;
  const bool is_upright = last_counts[2] > counts_in_a_g / 2;
  steady_looks = change > jolt_counts || (phase == Phase::turned && !is_upright) ? 0 : steady_looks + 1;
  if (phase == Phase::resting && jolts == 2 * jolts_in_a_shake) {
    enter(Phase::shaken);
  } else if (phase == Phase::shaken && is_over && steady_looks >= looks_to_be_sure) {
    enter(Phase::turned);
  } else if (phase == Phase::turned && steady_looks >= looks_to_be_sure) {
    reveal();
    enter(Phase::resting);
  } else if (steady_looks >= looks_until_a_shake_lapses) {
    enter(Phase::resting);
  }
}

void setup() {
  analogReference(EXTERNAL);
  for (const uint8_t pin : button_pins) {
    pinMode(pin, INPUT_PULLUP);
  }
  pinMode(data_pin, OUTPUT);
  pinMode(load_pin, OUTPUT);
  pinMode(clock_pin, OUTPUT);
  set_register(0x09, 0xFF);  // digits, not segments
  set_register(0x0A, 0x08);  // half bright
  set_register(0x0B, digit_count - 1);
  set_register(0x0F, 0x00);  // no lamp test
  set_register(0x0C, 0x01);  // on
  for (Die& die : dice) {
    die = {0, 6, false};
  }
  show_dice();
  Serial.begin(115200);
  gateway.begin();
}

void loop() {
  gateway.poll();
  if (millis() - last_look_ms >= between_looks_ms) {
    last_look_ms = millis();
    read_buttons();
    feel_motion();
  }
}
