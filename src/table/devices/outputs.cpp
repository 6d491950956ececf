// What a device shows, and what is shown of it.
#include "table/devices/device.h"
#include "table/fields.h"
#include "table/study.h"
#include "world/view.h"

namespace feltwork::table {

using devices::Port;
using world::NodeId;
using world::root;

namespace {

constexpr std::size_t longest_text = 100;  // bytes
constexpr std::array phases{"resting", "lifted", "shaking", "turned", "revealed"};

// Its player's, or else the game's. A shared gadget is for whoever has the turn.
world::Value attribute_for(const world::Tree& game, const Admission& admission, const Port& port) {
  const world::Name name = world::Name::find(admission.stands_for(port)).value_or(world::Name{});
  const world::Attribute* own =
      game[rules::player(game, admission.seat.value_or(rules::turn(game)))].find(name);
  const world::Attribute* attribute = own != nullptr ? own : game[root].find(name);
  return attribute != nullptr ? world::seen(*attribute, admission.viewer()) : world::Value{};
}

std::string short_text(const world::Value& value) {
  const bool is_number = std::holds_alternative<std::int64_t>(value.content());
  std::string text = is_number ? std::to_string(value.integer()) : std::string{value.text()};
  std::size_t size = std::min(text.size(), longest_text);
  while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) {
    --size;
  }
  return one_line(text.substr(0, size));
}

std::vector<NodeId> first_dice(const world::Tree& game, world::Viewer seat) {
  std::vector<NodeId> dice;
  for (const NodeId zone : game[root].children) {
    if (dice.empty() && (!seat || game[zone].count("seat"_n, *seat) == *seat)) {
      std::ranges::copy_if(game[zone].children, std::back_inserter(dice),
                           [&](NodeId id) { return game[id].kind == "die"_n; });
    }
  }
  return dice;
}

}  // namespace

// The dice that it was last asked to throw.
const std::vector<NodeId>& Device::tray(const State& state, const Admission& admission) {
  if (std::exchange(tray_from_, state.version) == state.version) {
    return tray_;
  }
  for (const Asked& asked : asked_through(state, admission)) {
    if (const devices::Answer roll = devices::throw_among(asked.offers)) {
      tray_ = devices::dice_of(*roll);
    }
  }
  if (tray_.empty()) {
    tray_ = first_dice(state.game.tree(), admission.seat);
  }
  return tray_;
}

surface::Placings Device::placings(Millis time) const {
  return grid_ ? grid_->placings(time) : surface::Placings{};
}

world::Attributes Device::readings() const {
  world::Attributes readings = wand_.readings();
  if (phase_) {
    readings.set({"phase"_n, phases.at(static_cast<std::size_t>(*phase_))});
  }
  if (grid_ && !grid_->fits()) {
    readings.set({"misfit"_n, 1});
  }
  if (taps_ > 0) {
    readings.set({"taps"_n, taps_});
  }
  if (!unbound_.empty()) {
    readings.set({"unbound"_n, unbound_});
  }
  return readings;
}

world::Value Device::input(const Port& port) const {
  if (const auto dial = dials_.find(port.name); dial != dials_.end()) {
    return dial->second.value;
  }
  const auto found = values_.find(port.name);
  if (found == values_.end()) {
    return {};
  }
  return port.type == Port::Type::grid ? found->second
                                       : world::Value{world::read_value(found->second).integer()};
}

world::Value Device::output(const State& state, const Admission& admission, const Port& port, Millis time) {
  const world::Tree& game = state.game.tree();
  if (!allows_device(state, devices::device_kind(port.type))) {
    return {};
  }
  if (port.type == Port::Type::dice) {
    return devices::dice_text(tray(state, admission), game, admission.viewer());
  }
  if (port.type == Port::Type::guide) {
    return grid_ ? grid_->guide(time) : "";
  }
  const world::Value value = attribute_for(game, admission, port);
  return port.has_range() ? world::Value{std::clamp<std::int64_t>(value.integer(), port.first, port.second)}
                          : short_text(value);
}

}  // namespace feltwork::table
