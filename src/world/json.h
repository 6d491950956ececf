// Trees, patches and events as JSON, for clients and for the journal.
//
// A public value is written as it is. A secret or unknown one is [value or null, audience], which only
// the journal ever holds: a view has neither.
#pragma once

#include <boost/json/parse.hpp>
#include <cstdint>
#include <string_view>

#include "world/event.h"
#include "world/patch.h"
#include "world/writer.h"

namespace feltwork::world {

void write(Writer& out, const Value& value);
void write(Writer& out, const Patch& patch);
void write(Writer& out, const Events& events);

// Into an array or an object that is open already.
void write_items(Writer& out, const Patch& patch);
void write_fields(Writer& out, const Attributes& attributes);

// The viewer's view of the tree, as nested nodes.
void write(Writer& out, const Tree& tree, Viewer viewer);

// What write() makes of these arguments, as text or parsed.
std::string json_text(const auto&... arguments) {
  Writer out;
  write(out, arguments...);
  return std::string{out.text()};
}

json::value to_json(const auto&... arguments) {
  return json::parse(json_text(arguments...));
}

// Anything but an integer, a number or a text gives an unknown value.
Value value_from(const json::value& value);
Patch patch_from(const json::value& patch);
Events events_from(const json::value& events);

// Whether an attribute of this name would be mistaken for a part of its node.
bool is_reserved(std::string_view name);

// FNV-1a, for telling states apart; it is no defence against forgery.
std::uint64_t hash(std::string_view bytes);
std::uint64_t hash(const Tree& tree);
std::string to_text(std::uint64_t hash);

}  // namespace feltwork::world
