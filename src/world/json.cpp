#include "world/json.h"

#include <boost/algorithm/hex.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_to.hpp>

#include "world/view.h"

namespace feltwork::world {
namespace {

json::object to_json(const Change& change) {
  json::object object;
  object["id"] = change.id;
  if (change.removed) {
    object["removed"] = true;
  }
  if (change.kind) {
    object["kind"] = change.kind->text();
  }
  if (change.name) {
    object["name"] = change.name->empty() ? json::value{} : json::value(change.name->text());
  }
  write(object, change.set);
  for (const Name name : change.unset) {
    object[name.text()] = nullptr;
  }
  if (change.children) {
    object["children"] = json::array(change.children->begin(), change.children->end());
  }
  return object;
}

json::object nest(const std::vector<const Change*>& nodes, NodeId id) {
  json::object object = to_json(*nodes[id]);
  if (json::value* children = object.if_contains("children")) {
    for (json::value& child : children->as_array()) {
      child = nest(nodes, child.to_number<NodeId>());
    }
  }
  return object;
}

Attribute attribute_from(std::string_view name, const json::value& value) {
  if (const json::array* secret = value.if_array()) {
    return {Name{name}, value_from(secret->at(0)), secret->at(1).to_number<Audience>()};
  }
  return {Name{name}, value_from(value)};
}

Change change_from(const json::object& object) {
  Change change{object.at("id").to_number<NodeId>(), object.contains("removed")};
  for (const auto& [key, value] : object) {
    if (key == "kind") {
      change.kind = Name{value.as_string()};
    } else if (key == "name") {
      change.name = Name{value_from(value).text()};
    } else if (key == "children") {
      change.children = json::value_to<std::vector<NodeId>>(value);
    } else if (value.is_null()) {
      change.unset.emplace_back(key);
    } else if (!is_reserved(key)) {
      change.set.set(attribute_from(key, value));
    }
  }
  return change;
}

}  // namespace

json::value to_json(const Value& value) {
  if (const auto* number = std::get_if<double>(&value.content())) {
    return *number;
  }
  if (std::holds_alternative<std::string>(value.content())) {
    return json::string{value.text()};
  }
  return value.known() ? json::value(value.integer()) : json::value{};
}

void write(json::object& object, const Attributes& attributes) {
  for (const Attribute& attribute : attributes) {
    json::value& written = object[attribute.name.text()];
    if (attribute.audience == everyone && attribute.value.known()) {
      written = to_json(attribute.value);
    } else {
      written = json::array{to_json(attribute.value), attribute.audience};
    }
  }
}

json::array to_json(const Patch& patch) {
  json::array changes;
  changes.reserve(patch.size());
  for (const Change& change : patch) {
    changes.emplace_back(to_json(change));
  }
  return changes;
}

json::array to_json(const Events& events) {
  json::array written;
  for (const Event& event : events) {
    json::object object;
    object["kind"] = event.kind.text();
    write(object, event.details);
    if (event.audience != everyone) {
      object["audience"] = event.audience;
    }
    written.emplace_back(std::move(object));
  }
  return written;
}

json::object to_json(const Tree& tree, Viewer viewer) {
  const Patch whole = view(Tree{}, tree, viewer);
  std::vector<const Change*> nodes(tree.id_limit());
  for (const Change& change : whole) {
    nodes[change.id] = &change;
  }
  return nest(nodes, root);
}

Value value_from(const json::value& value) {
  if (const auto* integer = value.if_int64()) {
    return *integer;
  }
  if (const auto* number = value.if_double()) {
    return *number;
  }
  return value.is_string() ? Value{std::string_view{value.get_string()}} : Value{};
}

Patch patch_from(const json::value& patch) {
  Patch read;
  for (const json::value& change : patch.as_array()) {
    read.push_back(change_from(change.as_object()));
  }
  return read;
}

Events events_from(const json::value& events) {
  Events read;
  for (const json::value& written : events.as_array()) {
    Event& event = read.emplace_back(Event{Name{written.at("kind").as_string()}});
    for (const auto& [key, value] : written.as_object()) {
      if (key == "audience") {
        event.audience = value.to_number<Audience>();
      } else if (key != "kind") {
        event.details.set(attribute_from(key, value));
      }
    }
  }
  return read;
}

bool is_reserved(std::string_view name) {
  return name == "id" || name == "kind" || name == "name" || name == "children" || name == "removed";
}

std::uint64_t hash(std::string_view bytes) {
  constexpr std::uint64_t offset_basis = 0xcbf29ce484222325;
  constexpr std::uint64_t prime = 0x100000001b3;
  std::uint64_t sum = offset_basis;
  for (const char byte : bytes) {
    sum = (sum ^ static_cast<unsigned char>(byte)) * prime;
  }
  return sum;
}

std::uint64_t hash(const Tree& tree) {
  return hash(json::serialize(to_json(difference(Tree{}, tree))));
}

std::string to_text(std::uint64_t hash) {
  std::string digits;
  boost::algorithm::hex_lower(&hash, &hash + 1, std::back_inserter(digits));
  return digits;
}

}  // namespace feltwork::world
