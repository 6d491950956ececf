#include "table/devices/roster.h"

#include <cmath>

#include "rules/dhg/measures.h"
#include "table/by_hand.h"
#include "table/fields.h"
#include "table/secrets.h"

namespace feltwork::table {

using rules::Refusal;
using world::NodeId;

namespace {

constexpr double thousandths = 1000;

double number_in(const json::value* value, double least, double most, const char* shape) {
  if (value == nullptr || !value->is_number() || value->to_number<double>() < least ||
      value->to_number<double>() > most) {
    throw Refusal{"malformed", shape};
  }
  return value->to_number<double>();
}

}  // namespace

std::string Admission::stands_for(const devices::Port& port) const {
  for (const std::string_view word : world::words_of(names)) {
    if (word.starts_with(port.name + "=")) {
      return std::string{word.substr(port.name.size() + 1)};
    }
  }
  return port.name;
}

std::string browser_device(std::string_view actor) {
  return fingerprint("browser " + std::string{actor});
}

std::optional<NodeId> device_node(const State& state, std::string_view device) {
  const auto found = std::ranges::find_if(state.settings().children, [&](NodeId id) {
    return state.table[id].kind == "device"_n && state.table[id].text("device"_n) == device;
  });
  return found != state.settings().children.end() ? std::optional{*found} : std::nullopt;
}

// Trust is a person's, so it lapses when the seat passes to someone else.
std::optional<Admission> admission_of(const State& state, std::string_view device) {
  const std::optional<NodeId> id = device_node(state, device);
  if (!id || state.table[*id].has("refused"_n)) {
    return std::nullopt;
  }
  const world::Node& node = state.table[*id];
  const world::Viewer seat = node.has("seat"_n) ? world::Viewer{node.count("seat"_n)} : world::spectator;
  return Admission{seat, seat && state.seat_of(node.text("trusted_by"_n)) == seat,
                   std::string{node.text("names"_n)}};
}

void require_use_of(const State& state, std::string_view actor, std::string_view device) {
  state.require_token(actor);
  const std::optional<Admission> admission = admission_of(state, device);
  if (!admission) {
    throw Refusal{"not_found", "No such device has been admitted."};
  }
  if (!admission->seat) {
    require_at_the_table(state, actor);
  } else if (state.seat_of(actor) != admission->seat && !state.is_owner(actor)) {
    throw Refusal{"not_allowed", "That device is another seat's."};
  }
}

std::optional<devices::Pointee> meaning_of_tag(const State& state, std::string_view tag) {
  for (const NodeId id : state.settings().children) {
    if (const world::Node& node = state.table[id]; node.kind == "tag"_n && node.text("tag"_n) == tag) {
      return devices::Pointee{std::string{node.text("card"_n)}, node.count("piece"_n)};
    }
  }
  return std::nullopt;
}

void require_gesture(const State& state, std::string_view name) {
  if (!rules::dhg::has_gesture(state.game.tree(), name)) {
    throw Refusal{"bad_option", "This game has no such gesture."};
  }
}

std::vector<world::Node> example_nodes(const State& state, std::string_view device) {
  std::vector<world::Node> nodes;
  for (const NodeId id : state.settings().children) {
    if (state.table[id].kind == "example"_n && state.table[id].text("device"_n) == device) {
      nodes.push_back(state.table[id]);
    }
  }
  return nodes;
}

devices::Example example_from(const world::Node& node) {
  return {std::string{node.text("gesture"_n)}, trace_in(json::parse(node.text("trace"_n)).as_object())};
}

devices::Trace trace_in(const json::object& body) {
  const char* shape =
      "'samples' is a list of [x, y, z], in g from -100 to 100, and 'hz' is from 10 to 1,000.";
  devices::Trace trace{number_in(body.if_contains("hz"), devices::slowest_hz, devices::fastest_hz, shape)};
  for (const json::value& sample : list_field(body, "samples")) {
    const auto axis = [&](std::size_t place) {
      const bool is_whole = sample.is_array() && sample.get_array().size() == 3;
      return static_cast<float>(number_in(is_whole ? &sample.at(place) : nullptr, -devices::strongest_g,
                                          devices::strongest_g, shape));
    };
    trace.samples.push_back({axis(0), axis(1), axis(2)});
  }
  return trace;
}

json::object to_json(const devices::Example& example) {
  const auto rounded = [](double g) { return std::round(g * thousandths) / thousandths; };
  json::array samples;
  for (const auto [x, y, z] : example.trace.samples) {
    samples.emplace_back(json::array{rounded(x), rounded(y), rounded(z)});
  }
  return {{"gesture", example.gesture}, {"hz", example.trace.hz}, {"samples", std::move(samples)}};
}

}  // namespace feltwork::table
