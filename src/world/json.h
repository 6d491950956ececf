// Trees, patches and events as JSON, for clients and for the journal.
//
// A public value is written as it is. A secret or unknown one is [value or null, audience], which only
// the journal ever holds: a view has neither.
#pragma once

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/value.hpp>
#include <cstdint>
#include <string_view>

#include "world/event.h"
#include "world/patch.h"

namespace feltwork {
namespace json = boost::json;
}

namespace feltwork::world {

json::value to_json(const Value& value);
json::array to_json(const Patch& patch);
json::array to_json(const Events& events);
void write(json::object& object, const Attributes& attributes);

// The viewer's view of the tree, as nested nodes.
json::object to_json(const Tree& tree, Viewer viewer);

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
