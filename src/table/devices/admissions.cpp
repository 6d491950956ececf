// The commands that admit devices, and that teach the table their tags and gestures.
#include <boost/json/serialize.hpp>

#include "devices/motion/gestures.h"
#include "devices/tags.h"
#include "table/devices/roster.h"
#include "table/fields.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::NodeId;
using world::root;

namespace {

constexpr int most_devices = 32;
constexpr int most_tags = 1000;
constexpr int most_examples = 400;
constexpr std::size_t examples_of_a_gesture = 3;

std::vector<NodeId> children_where(const State& state, world::Name kind, const world::Attributes& having) {
  std::vector<NodeId> found;
  std::ranges::copy_if(state.settings().children, std::back_inserter(found), [&](NodeId id) {
    const auto has = [&](const world::Attribute& wanted) {
      return state.table[id].text(wanted.name) == wanted.value.text();
    };
    return state.table[id].kind == kind && std::ranges::all_of(having, has);
  });
  return found;
}

// The table adds the label and the ports of a device that is connected.
NodeId listed_device(const Transaction& change) {
  const std::string_view device = text_field(change.body(), "device");
  if (const std::optional<NodeId> id = device_node(change.state, device)) {
    return *id;
  }
  if (!has_field(change.body(), "ports")) {
    throw Refusal{"not_found", "No such device is connected."};
  }
  if (change.table().find_child(root, "device"_n, most_devices - 1)) {
    const auto refused = std::ranges::find_if(change.state.settings().children,
                                              [&](NodeId id) { return change.table()[id].has("refused"_n); });
    if (refused == change.state.settings().children.end()) {
      throw Refusal{"too_large", "A table can have 32 devices."};
    }
    change.table().remove(*refused);
  }
  return change.table().add(root, "device"_n, {},
                            {{"device"_n, device},
                             {"label"_n, text_field(change.body(), "label")},
                             {"ports"_n, text_field(change.body(), "ports")},
                             {"refused"_n, 1}});
}

NodeId admitted_device(const Transaction& change) {
  const std::string_view device = text_field(change.body(), "device");
  if (!admission_of(change.state, device)) {
    throw Refusal{"not_found", "No such device has been admitted."};
  }
  return device_node(change.state, device).value();
}

// Gives what everyone is told of it.
world::Attributes give_to_seat(const Transaction& change, NodeId id) {
  world::Attributes told{{"label"_n, change.table()[id].text("label"_n)}};
  if (has_field(change.body(), "seat")) {
    change.table().set(id, "seat"_n, change.seat_field("seat"));
    told.set({"seat"_n, change.seat_field("seat")});
  } else {
    change.table().unset(id, "seat"_n);
  }
  return told;
}

void add_example(const Transaction& change, const std::string& device) {
  const devices::Example example{std::string{text_field(change.body(), "gesture")}, trace_in(change.body())};
  require_gesture(change.state, example.gesture);
  try {
    devices::Gestures::check(example);
  } catch (const std::invalid_argument& error) {
    throw Refusal{"bad_option", error.what()};
  }
  world::Attributes node{{"device"_n, device}, {"gesture"_n, example.gesture}};
  if (const auto earlier = children_where(change.state, "example"_n, node);
      earlier.size() >= examples_of_a_gesture) {
    change.table().remove(earlier.front());
  }
  if (change.table().find_child(root, "example"_n, most_examples - 1)) {
    throw Refusal{"too_large", "A table can be taught 400 examples of gestures."};
  }
  node.set({"trace"_n, json::serialize(only_fields(change.body(), "hz samples")), world::no_one});
  change.table().add(root, "example"_n, {}, std::move(node));
}

}  // namespace

void admit_device(const Transaction& change) {
  change.require_owner();
  const NodeId id = listed_device(change);
  const world::Node before = change.table()[id];
  change.table().unset(id, "refused"_n);
  world::Attributes told = give_to_seat(change, id);
  if (std::ranges::count(devices::ports_from(before.text("ports"_n)), devices::Port::Type::pips,
                         &devices::Port::type) > 0) {
    told.set({"own_dice"_n, 1});
  }
  if (change.table()[id] != before) {
    change.tell("device_admitted"_n, std::move(told));
  }
}

void refuse_device(const Transaction& change) {
  change.require_owner();
  const NodeId id = listed_device(change);
  if (!change.table()[id].has("refused"_n)) {
    change.tell("device_removed"_n, {{"label"_n, change.table()[id].text("label"_n)}});
  }
  change.table().set(id, "refused"_n, 1);
  change.table().unset(id, "seat"_n);
  change.table().unset(id, "trusted_by"_n);
}

void assign_device(const Transaction& change) {
  change.require_owner();
  const NodeId id = admitted_device(change);
  const world::Node before = change.table()[id];
  world::Attributes told = give_to_seat(change, id);
  if (change.table()[id] != before) {
    change.table().unset(id, "trusted_by"_n);
    change.tell("device_assigned"_n, std::move(told));
  }
}

void trust_device(const Transaction& change) {
  const world::Seat seat = change.own_seat();
  const NodeId id = admitted_device(change);
  if (change.table()[id].count("seat"_n, -1) != seat) {
    throw Refusal{"not_allowed", "That device has not been assigned to you."};
  }
  if (switch_field(change.body(), "trusted")) {
    change.table().set(id, "trusted_by"_n, change.input.actor, world::no_one);
  } else {
    change.table().unset(id, "trusted_by"_n);
  }
}

// The person who trusted it did so for what it showed then.
void name_port(const Transaction& change) {
  change.require_owner();
  const NodeId id = admitted_device(change);
  const Admission before = admission_of(change.state, text_field(change.body(), "device")).value();
  const std::vector<devices::Port> ports = devices::ports_from(change.table()[id].text("ports"_n));
  const std::string_view named = text_field(change.body(), "port");
  const std::string name =
      one_line(has_field(change.body(), "name") ? text_field(change.body(), "name") : "");
  if (std::ranges::count(ports, named, &devices::Port::name) == 0 ||
      !(name.empty() || devices::is_name(name))) {
    throw Refusal{"bad_option", "Name one of its ports, with up to 32 letters, digits, - and _."};
  }
  std::string names;
  for (const devices::Port& port : ports) {
    if (const std::string meant = port.name == named ? name : before.stands_for(port);
        !meant.empty() && meant != port.name) {
      names += (names.empty() ? "" : " ") + port.name + "=" + meant;
    }
  }
  if (names != before.names) {
    names.empty() ? change.table().unset(id, "names"_n) : change.table().set(id, "names"_n, names);
    change.table().unset(id, "trusted_by"_n);
  }
}

void bind_tag(const Transaction& change) {
  change.require_teacher();
  const std::string tag = devices::tag_from(text_field(change.body(), "tag"));
  if (tag.empty()) {
    throw Refusal{"bad_option", "A tag's number has from 1 to 64 letters and digits."};
  }
  for (const NodeId earlier : children_where(change.state, "tag"_n, {{"tag"_n, tag}})) {
    change.table().remove(earlier);
  }
  world::Attributes meaning = meaning_field(change);
  if (meaning.empty()) {
    return;
  }
  if (change.table().find_child(root, "tag"_n, most_tags - 1)) {
    throw Refusal{"too_large", "A table can have 1,000 tags."};
  }
  meaning.set({"tag"_n, tag});
  change.table().add(root, "tag"_n, {}, std::move(meaning));
}

void learn_gesture(const Transaction& change) {
  change.own_seat();
  add_example(change, browser_device(change.input.actor));
}

void learn_from_device(const Transaction& change) {
  add_example(change, std::string{text_field(change.body(), "device")});
}

void forget_gesture(const Transaction& change) {
  change.require_member();
  const std::string own = browser_device(change.input.actor);
  const std::string device =
      has_field(change.body(), "device") ? std::string{text_field(change.body(), "device")} : own;
  if (device != own) {
    require_use_of(change.state, change.input.actor, device);
  }
  for (const NodeId id :
       children_where(change.state, "example"_n,
                      {{"device"_n, device}, {"gesture"_n, text_field(change.body(), "gesture")}})) {
    change.table().remove(id);
  }
}

}  // namespace feltwork::table
