#include "table/devices/devices.h"

#include "table/by_hand.h"
#include "table/meanings.h"
#include "table/study.h"

namespace feltwork::table {

using devices::Port;
using rules::Refusal;

namespace {

constexpr int most_waiting = 32;
constexpr Millis browser_stays_ms = 5000;
constexpr Millis browser_is_kept_ms = 130'000;  // longer than any spell
constexpr Millis busy_for_ms = 6000;            // longer than any of a device's own waits
constexpr std::string_view browser_ports = "motion:50 throw tag";

}  // namespace

bool Devices::plug(const State& state, const std::shared_ptr<const Plug>& plug, Millis time) {
  const auto is_waiting = [&](const auto& named) {
    return !named.second.plug.expired() && !device_node(state, named.first);
  };
  if (is_plugged(plug->id) ||
      (!device_node(state, plug->id) && std::ranges::count_if(entries_, is_waiting) >= most_waiting)) {
    return false;
  }
  Entry& entry = entry_for(plug->id, plug->label, plug->ports);
  entry.has_missed_a_move = game_changed_ > entry.last_heard;
  entry.plug = plug;
  for (const Port& port : entry.device.ports()) {
    entry.unheard.insert(port.name);
  }
  last_stirred_ = time;
  return true;
}

bool Devices::is_plugged(const std::string& id) const {
  return entries_.contains(id) && !entries_.at(id).plug.expired();
}

void Devices::unplug(const Plug& plug, Millis last_heard) {
  if (const auto found = entries_.find(plug.id);
      found != entries_.end() && found->second.plug.lock().get() == &plug) {
    found->second.plug.reset();
    found->second.last_heard = last_heard;
    found->second.device.leave();
  }
}

void Devices::take(const State& state, const Plug& plug, const Plug::Value& value, Millis time) {
  const auto found = entries_.find(plug.id);
  const Port* input = found != entries_.end() ? found->second.device.port(value.port) : nullptr;
  if (input == nullptr || input->is_output() || found->second.plug.lock().get() != &plug) {
    return;
  }
  Entry& entry = found->second;
  const bool is_first = entry.unheard.erase(input->name) > 0;
  const bool is_stale = (is_first && entry.has_missed_a_move) || !admission(state, plug.id);
  using enum Device::Age;
  const Device::Age age = is_stale ? stale : is_first || value.is_retold ? missed : fresh;
  act(state, plug.id, time, [&](const Moment& now) { entry.device.take(now, *input, value.text, age); });
}

json::object Devices::read(const State& state, const Readings& readings, Millis time) {
  state.check_token(readings.actor);
  if (readings.speaker) {
    speakers_.offer(readings.speaker->id, readings.speaker->rank, readings.actor, time);
  }
  const bool is_gadget = !readings.device.empty();
  const std::string id = is_gadget ? readings.device : browser_device(readings.actor);
  if (readings.carries_on) {
    require_at_the_table(state, readings.actor);
    for (auto& [each, entry] : entries_) {
      entry.device.excuse_pieces();
    }
  }
  if (const world::Viewer seat = state.seat_of(readings.actor); seat && readings.aim) {
    follow(state, time);
    pointing_.aim(*seat, *readings.aim);
  }
  json::object answer{{"device", id}};
  if (!is_gadget && !readings.has_own_senses() && !readings.learn && !readings.practises &&
      (readings.speaker || readings.carries_on || readings.aim)) {
    return answer;
  }
  if (is_gadget) {
    require_use_of(state, readings.actor, id);
    follow(state, time);
  }
  Entry& entry = is_gadget ? entries_.at(id) : browser(state, readings.actor, time);
  act(state, id, time, [&](const Moment& now) { use(entry, now, readings); });
  if (const std::optional<devices::Example> example = entry.device.take_example()) {
    answer["example"] = to_json(*example);
  }
  return answer;
}

void Devices::use(Entry& entry, const Moment& now, const Readings& readings) {
  Device& device = entry.device;
  if (readings.practises) {
    device.practise(*readings.practises, now.time);
  }
  if (readings.learn) {
    if (!readings.learn->empty()) {
      require_gesture(now.state, *readings.learn);
    }
    device.learn(*readings.learn);
  }
  if (readings.motion) {
    device.feel(now, *readings.motion, true);
  }
  if (readings.stroke) {
    device.trace(now, *readings.stroke);
  }
  if (readings.tag) {
    device.read_tag(now, *readings.tag);
  }
  if (readings.marker && allows_device(now.state, "wand")) {
    if (auto meant = marker_meanings(now.state).extract(*readings.marker)) {
      device.point(now, {meant.mapped().face, meant.mapped().piece});
    }
  }
  if (readings.port) {
    const Port* port = device.port(*readings.port);
    if (port == nullptr) {
      throw Refusal{"not_found", "That device has no such port."};
    }
    // A twin has its user's rights, and not its gadget's.
    Moment twin = now;
    const world::Viewer seat = now.state.seat_of(readings.actor);
    twin.admission = {seat ? seat : now.admission.seat, seat.has_value(), now.admission.names};
    device.work(twin, *port, readings.value);
  }
}

void Devices::follow(const State& state, Millis time) {
  if (game_ != state.game.tree()) {
    game_ = state.game.tree();
    game_changed_ = time;
    pointing_.drop();
  }
  for (const world::NodeId id : state.settings().children) {
    if (const world::Node& node = state.table[id]; node.kind == "device"_n && !node.has("refused"_n)) {
      entry_for(std::string{node.text("device"_n)}, node.text("label"_n), node.text("ports"_n));
    }
  }
  for (auto& [id, entry] : entries_) {
    if (!is_present(entry, time)) {
      entry.device.leave();
    }
    if (const std::optional<Admission> admitted = admission(state, id)) {
      entry.device.follow({state, *admitted, time, pointing_, wishes_, lessons_});
    }
  }
}

std::optional<Input> Devices::answer(const State& state, bool waits_for_a_board) {
  if (!lessons_.empty()) {
    Input lesson = std::move(lessons_.front());
    lessons_.erase(lessons_.begin());
    return lesson;
  }
  while (!wishes_.empty()) {
    const Wish wish = std::move(wishes_.front());
    wishes_.erase(wishes_.begin());
    if (wish.prompt == state.prompt_number() && (wish.is_a_boards || !waits_for_a_board)) {
      if (std::optional<Input> input = input_for(wish.intent, asked_through(state, wish.admission))) {
        return input;
      }
    }
  }
  return std::nullopt;
}

surface::Placings Devices::placings(const State& state, Millis time) const {
  surface::Placings all;
  if (!allows_device(state, "board")) {
    return all;
  }
  for (const auto& [id, entry] : entries_) {
    if (admission(state, id)) {
      std::ranges::copy(entry.device.placings(time), std::back_inserter(all));
    }
  }
  return all;
}

void Devices::describe(json::object& command) const {
  const json::string* id = command.contains("device") ? command.at("device").if_string() : nullptr;
  const auto found = entries_.find(id != nullptr ? std::string{*id} : "");
  if (found != entries_.end() && !found->second.label.empty()) {
    command["label"] = found->second.label;
    command["ports"] = found->second.ports;
  }
}

bool Devices::draw(const State& state, world::Tree& live, Millis time) {
  std::erase_if(entries_, [&](const auto& named) {
    const Entry& entry = named.second;
    return wishes_.empty() && entry.plug.expired() && !admission_of(state, named.first) &&
           (entry.actor.empty() || time - entry.last_heard > browser_is_kept_ms);
  });
  LiveNodes nodes;
  for (const auto& [id, entry] : entries_) {
    add_device(nodes, state, id, time);
  }
  replace_nodes(live, "devices", std::move(nodes));
  const std::string speaker = rattle(state, time);
  speaker.empty() ? live.unset(world::root, "rattle"_n) : live.set(world::root, "rattle"_n, speaker);
  return time - last_stirred_ < busy_for_ms;
}

Devices::Entry& Devices::entry_for(const std::string& id, std::string_view label, std::string_view ports) {
  const auto found = entries_.find(id);
  return found != entries_.end()
             ? found->second
             : entries_.emplace(id, Entry{{id, ports}, std::string{label}, std::string{ports}}).first->second;
}

Devices::Entry& Devices::browser(const State& state, const std::string& actor, Millis time) {
  state.require_token(actor);
  Entry& entry = entry_for(browser_device(actor), state.seat_of(actor) ? "" : "browser", browser_ports);
  entry.actor = actor;
  entry.last_heard = time;
  return entry;
}

// What a device does before it is admitted is noted, and leads to nothing.
void Devices::act(const State& state, const std::string& id, Millis time,
                  const std::function<void(const Moment&)>& deed) {
  const std::optional<Admission> admitted = admission(state, id);
  std::vector<Wish> unheeded;
  std::vector<Input> unlearnt;
  const Moment now{state,     admitted.value_or(Admission{}), time,
                   pointing_, admitted ? wishes_ : unheeded,  admitted ? lessons_ : unlearnt};
  last_stirred_ = time;
  entries_.at(id).device.follow(now);
  deed(now);
}

std::optional<Admission> Devices::admission(const State& state, const std::string& id) const {
  const world::Viewer seat = state.seat_of(entries_.at(id).actor);
  return seat ? Admission{seat, true} : admission_of(state, id);
}

bool Devices::is_present(const Entry& entry, Millis time) const {
  return entry.actor.empty() ? !entry.plug.expired() : time - entry.last_heard < browser_stays_ms;
}

void Devices::add_device(LiveNodes& nodes, const State& state, const std::string& id, Millis time) {
  Entry& entry = entries_.at(id);
  const std::optional<Admission> admitted = admission(state, id);
  const std::shared_ptr<const Plug> plug = entry.plug.lock();
  const bool is_here = is_present(entry, time);
  if (!is_here && !admitted) {
    return;
  }
  const world::Audience audience =
      admitted && admitted->is_trusted ? world::only(*admitted->seat) : world::everyone;
  world::Node& node = nodes["device " + id] = {{{"device"_n, id}, {"ports"_n, entry.ports}}, "device"_n};
  for (const world::Attribute& reading : entry.device.readings()) {
    node.set({reading.name, reading.value,
              reading.name == "unbound"_n || reading.name == "taps"_n || reading.name == "misfit"_n
                  ? world::everyone
                  : audience});
  }
  const auto set_if = [&](bool holds, const world::Attribute& attribute) {
    if (holds) {
      node.set(attribute);
    }
  };
  set_if(!entry.label.empty(), {"label"_n, entry.label});
  set_if(is_here, {"present"_n, 1});
  set_if(is_here, {"link"_n, plug ? plug->link : "browser"});
  set_if(!admitted && !device_node(state, id), {"waiting"_n, 1});
  set_if(admitted && admitted->is_trusted, {"trusted"_n, 1});
  set_if(admitted && admitted->seat, {"seat"_n, admitted ? admitted->seat.value_or(0) : 0});
  if (const std::optional<world::Attribute> pointed = pointing_.shown_by(id)) {
    node.set(*pointed);
  }
  for (const Port& port : entry.actor.empty() ? std::span{entry.device.ports()} : std::span<const Port>{}) {
    const world::Value value = !admitted          ? world::Value{}
                               : port.is_output() ? entry.device.output(state, *admitted, port, time)
                                                  : entry.device.input(port);
    if (plug && port.is_output()) {
      plug->show(port.name, world::Attributes{{"value"_n, value}}.written("value"_n));
    }
    if (admitted) {
      add_port(nodes, id, port, admitted->stands_for(port), {"value"_n, value, audience});
    }
  }
}

// A phone that is waved as a wand does not rattle.
std::string Devices::rattle(const State& state, Millis time) const {
  for (const auto& [id, entry] : entries_) {
    const std::optional<Admission> admitted = entry.device.is_shaking() ? admission(state, id) : std::nullopt;
    const auto may_throw = [](const Asked& asked) { return devices::throw_among(asked.offers).has_value(); };
    if (admitted &&
        (entry.actor.empty() || std::ranges::any_of(asked_through(state, *admitted), may_throw))) {
      return speakers_.best(state, admitted->seat, time);
    }
  }
  return {};
}

}  // namespace feltwork::table
