// What /table holds about devices: who is admitted, what tags stand for, and what wands have been taught.
#pragma once

#include "devices/answers.h"
#include "devices/gateway/ports.h"
#include "devices/motion/trace.h"
#include "table/state.h"

namespace feltwork::table {

// On what terms a device answers. As it stands, those of one that is shared.
struct Admission {
  world::Viewer seat;
  bool is_trusted = false;
  std::string names;  // words such as "red=pass"

  // Whose secrets it may use and show.
  world::Viewer viewer() const { return is_trusted ? seat : world::spectator; }
  std::string stands_for(const devices::Port& port) const;
};

// The id of the browser that has this token.
std::string browser_device(std::string_view actor);

// Admitted or refused.
std::optional<world::NodeId> device_node(const State& state, std::string_view device);

// Nothing for one that waits or was refused.
std::optional<Admission> admission_of(const State& state, std::string_view device);

// Refuses anyone but the owner, the device's seat, or for a shared one, those at the table.
void require_use_of(const State& state, std::string_view actor, std::string_view device);

std::optional<devices::Pointee> meaning_of_tag(const State& state, std::string_view tag);

// Refuses a name that is none of the game's gestures.
void require_gesture(const State& state, std::string_view name);

std::vector<world::Node> example_nodes(const State& state, std::string_view device);
devices::Example example_from(const world::Node& node);

// The `hz` and `samples` of a request, and back.
devices::Trace trace_in(const json::object& body);
json::object to_json(const devices::Example& example);

}  // namespace feltwork::table
