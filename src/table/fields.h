// Reads the fields of a request, and refuses one that is missing or of the wrong kind by its name.
#pragma once

#include <string>
#include <string_view>

#include "world/json.h"

namespace feltwork::table {

// A field that is null counts as left out.
bool has_field(const json::object& body, std::string_view name);

std::string_view text_field(const json::object& body, std::string_view name);
int integer_field(const json::object& body, std::string_view name, int least, int most);
bool switch_field(const json::object& body, std::string_view name);
const json::object& object_field(const json::object& body, std::string_view name);
const json::array& list_field(const json::object& body, std::string_view name);

// The body with none but these fields, whose names are separated by spaces.
json::object only_fields(const json::object& body, std::string_view names);

// Attributes as a body, whatever their audiences.
json::object as_object(const world::Attributes& attributes);

// Typed text as one line: trimmed, with each run of blanks and control characters made one space.
std::string one_line(std::string_view text);
std::size_t character_count(std::string_view text);

// A person's or a team's name as one line, which may be empty. Refuses one that is too long.
std::string clean_name(std::string_view typed);

}  // namespace feltwork::table
