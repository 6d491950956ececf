#include "world/json.h"

#include <boost/algorithm/hex.hpp>
#include <boost/json/value_to.hpp>

#include "world/view.h"

namespace feltwork::world {
namespace {

// All but the children.
void write_fields(Writer& out, const Change& change) {
  out.key("id").value(change.id);
  if (change.removed) {
    out.key("removed").value(true);
  }
  if (change.kind) {
    out.key("kind").value(change.kind->text());
  }
  if (change.name) {
    write(out.key("name"), change.name->empty() ? Value{} : change.name->text());
  }
  write_fields(out, change.set);
  for (const Name name : change.unset) {
    out.key(name.text()).value(nullptr);
  }
}

void write_nested(Writer& out, const std::vector<const Change*>& nodes, NodeId id) {
  out.object([&] {
    write_fields(out, *nodes[id]);
    if (nodes[id]->children) {
      out.key("children").array([&] {
        for (const NodeId child : *nodes[id]->children) {
          write_nested(out, nodes, child);
        }
      });
    }
  });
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

void write(Writer& out, const Value& value) {
  if (const auto* integer = std::get_if<std::int64_t>(&value.content())) {
    out.value(*integer);
  } else if (const auto* text = std::get_if<std::string>(&value.content())) {
    out.value(*text);
  } else if (const auto* number = std::get_if<double>(&value.content())) {
    out.document(*number);
  } else {
    out.value(nullptr);
  }
}

void write_fields(Writer& out, const Attributes& attributes) {
  for (const Attribute& attribute : attributes) {
    out.key(attribute.name.text());
    if (attribute.audience == everyone && attribute.value.known()) {
      write(out, attribute.value);
    } else {
      out.array([&] {
        write(out, attribute.value);
        out.value(attribute.audience);
      });
    }
  }
}

void write_items(Writer& out, const Patch& patch) {
  for (const Change& change : patch) {
    out.object([&] {
      write_fields(out, change);
      if (change.children) {
        out.key("children").values(*change.children);
      }
    });
  }
}

void write(Writer& out, const Patch& patch) {
  out.array([&] { write_items(out, patch); });
}

void write(Writer& out, const Events& events) {
  out.array([&] {
    for (const Event& event : events) {
      out.object([&] {
        out.key("kind").value(event.kind.text());
        write_fields(out, event.details);
        if (event.audience != everyone) {
          out.key("audience").value(event.audience);
        }
      });
    }
  });
}

void write(Writer& out, const Tree& tree, Viewer viewer) {
  const Patch whole = view(Tree{}, tree, viewer);
  std::vector<const Change*> nodes(tree.id_limit());
  for (const Change& change : whole) {
    nodes[change.id] = &change;
  }
  write_nested(out, nodes, root);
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
  return hash(json_text(difference(Tree{}, tree)));
}

std::string to_text(std::uint64_t hash) {
  std::string digits;
  boost::algorithm::hex_lower(&hash, &hash + 1, std::back_inserter(digits));
  return digits;
}

}  // namespace feltwork::world
