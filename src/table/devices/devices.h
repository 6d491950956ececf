// All of a table's devices, as they come and go. It is given the time, and nothing here is journaled.
#pragma once

#include <set>

#include "table/devices/device.h"
#include "table/devices/plug.h"
#include "table/devices/readings.h"
#include "table/devices/speakers.h"
#include "table/live.h"

namespace feltwork::table {

class Devices {
 public:
  // False if too many are waiting, or another has its id.
  bool plug(const State& state, const std::shared_ptr<const Plug>& plug, Millis time);
  bool is_plugged(const std::string& id) const;

  // Nothing is known of it after `last_heard`.
  void unplug(const Plug& plug, Millis last_heard);

  void take(const State& state, const Plug& plug, const Plug::Value& value, Millis time);

  // Gives the request's answer, or refuses it.
  json::object read(const State& state, const Readings& readings, Millis time);

  // After each input, and as time passes.
  void follow(const State& state, Millis time);

  // The next input that follows from what the devices have done. Each is given once.
  std::optional<Input> answer(const State& state, bool waits_for_a_board);

  surface::Placings placings(const State& state, Millis time) const;

  // Adds the label and the ports of the device that a command names, if it is connected.
  void describe(json::object& command) const;

  // Brings /live and the gadgets' outputs up to date. False once nothing more can happen by itself.
  bool draw(const State& state, world::Tree& live, Millis time);

 private:
  struct Entry {
    Device device;
    std::string label;
    std::string ports;
    std::string actor;  // of a browser
    std::weak_ptr<const Plug> plug;
    Millis last_heard = 0;
    bool has_missed_a_move = false;  // while it was away
    std::set<std::string> unheard;   // the ports that it has yet to tell of since it came
  };

  Entry& entry_for(const std::string& id, std::string_view label, std::string_view ports);
  Entry& browser(const State& state, const std::string& actor, Millis time);
  void use(Entry& entry, const Moment& now, const Readings& readings);
  void act(const State& state, const std::string& id, Millis time,
           const std::function<void(const Moment&)>& deed);
  std::optional<Admission> admission(const State& state, const std::string& id) const;
  bool is_present(const Entry& entry, Millis time) const;
  void add_device(LiveNodes& nodes, const State& state, const std::string& id, Millis time);
  std::string rattle(const State& state, Millis time) const;

  std::map<std::string, Entry> entries_;
  Pointing pointing_;
  Speakers speakers_;
  std::vector<Wish> wishes_;
  std::vector<Input> lessons_;
  world::Tree game_;  // as it was last followed
  Millis game_changed_ = 0;
  Millis last_stirred_ = 0;
};

}  // namespace feltwork::table
