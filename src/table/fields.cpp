#include "table/fields.h"

#include <algorithm>

#include "rules/action.h"

namespace feltwork::table {
namespace {

[[noreturn]] void refuse(std::string_view name, const std::string& wanted) {
  throw rules::Refusal{"malformed", "'" + std::string{name} + "' must be " + wanted + "."};
}

const json::value& field(const json::object& body, std::string_view name, json::kind kind,
                         const std::string& wanted) {
  const json::value* value = body.if_contains(name);
  if (value == nullptr || value->kind() != kind) {
    refuse(name, wanted);
  }
  return *value;
}

}  // namespace

bool has_field(const json::object& body, std::string_view name) {
  const json::value* value = body.if_contains(name);
  return value != nullptr && !value->is_null();
}

std::string_view text_field(const json::object& body, std::string_view name) {
  return field(body, name, json::kind::string, "a text").get_string();
}

int integer_field(const json::object& body, std::string_view name, int least, int most) {
  const json::value* value = body.if_contains(name);
  if (value == nullptr || !value->is_int64() || value->get_int64() < least || value->get_int64() > most) {
    refuse(name, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return static_cast<int>(value->get_int64());
}

bool switch_field(const json::object& body, std::string_view name) {
  return field(body, name, json::kind::bool_, "true or false").get_bool();
}

const json::object& object_field(const json::object& body, std::string_view name) {
  return field(body, name, json::kind::object, "an object").get_object();
}

const json::array& list_field(const json::object& body, std::string_view name) {
  return field(body, name, json::kind::array, "a list").get_array();
}

json::object only_fields(const json::object& body, std::string_view names) {
  json::object kept;
  for (std::string_view name = world::take_word(names); !name.empty(); name = world::take_word(names)) {
    if (has_field(body, name)) {
      kept[name] = body.at(name);
    }
  }
  return kept;
}

json::object as_object(const world::Attributes& attributes) {
  json::object object;
  for (const world::Attribute& attribute : attributes) {
    object[attribute.name.text()] = world::to_json(attribute.value);
  }
  return object;
}

std::string one_line(std::string_view text) {
  std::string line;
  for (const char byte : text) {
    if (static_cast<unsigned char>(byte) > ' ' && byte != '\x7f') {
      line += byte;
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
  }
  if (line.ends_with(' ')) {
    line.pop_back();
  }
  return line;
}

std::size_t character_count(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string clean_name(std::string_view typed) {
  constexpr std::size_t longest_name = 32;
  std::string name = one_line(typed);
  if (character_count(name) > longest_name) {
    throw rules::Refusal{"bad_name",
                         "A name can have up to " + std::to_string(longest_name) + " characters."};
  }
  return name;
}

}  // namespace feltwork::table
