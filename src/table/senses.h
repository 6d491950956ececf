// All that a table knows of the room: its eye and its devices, joined to its queue and to /live.
#pragma once

#include "table/devices/devices.h"
#include "table/eye.h"
#include "table/loop.h"

namespace feltwork::table {

class Table;

class Senses {
 public:
  Senses(Table& table, Loop& loop) : table_{table}, blink_{loop} {}

  // From a camera, and from a marker table. What settles on the table is submitted as a move.
  json::object see(const Report& report);
  void feel(std::optional<Touch> touch);
  PictureRelay& pictures();

  // From a browser.
  json::object read(const Readings& readings);

  // From a gadget's link.
  bool plug(const std::shared_ptr<const Plug>& plug);
  void unplug(const Plug& plug, Millis last_heard);
  void take(const Plug& plug, const Plug::Value& value);

  const Devices& devices() const { return devices_; }

  // After each input. Says whether the table must wait for a real piece.
  bool follow();

  // Answers and draws soon, if nothing else does first.
  void blink_soon();
  void blink_at(Millis time);

 private:
  void answer();
  void draw();
  void stir();

  Table& table_;
  Eye eye_;
  Devices devices_;
  Alarm blink_;
  surface::Placings placings_;
  Millis last_drawn_ = 0;
  std::optional<Millis> next_blink_;
};

}  // namespace feltwork::table
