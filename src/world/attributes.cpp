#include "world/attributes.h"

#include <algorithm>
#include <charconv>

namespace feltwork::world {

Attributes::Attributes(std::initializer_list<Attribute> attributes) {
  sorted_.reserve(attributes.size());
  for (const Attribute& attribute : attributes) {
    set(attribute);
  }
}

void Attributes::set(Attribute attribute) {
  const auto same = std::ranges::find(sorted_, attribute.name, &Attribute::name);
  if (same != sorted_.end()) {
    *same = std::move(attribute);
    return;
  }
  const auto place = std::ranges::lower_bound(sorted_, attribute.name.text(), {},
                                              [](const Attribute& other) { return other.name.text(); });
  sorted_.insert(place, std::move(attribute));
}

void Attributes::unset(Name name) {
  if (const auto found = std::ranges::find(sorted_, name, &Attribute::name); found != sorted_.end()) {
    sorted_.erase(found);
  }
}

std::string_view take_word(std::string_view& text) {
  const auto start = std::ranges::find_if(text, [](char letter) { return letter != ' '; });
  const auto end = std::find(start, text.end(), ' ');
  text = {end, text.end()};
  return {start, end};
}

Value read_value(std::string_view text) {
  std::int64_t integer = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), integer);
  return error == std::errc{} && end == text.end() ? Value{integer} : Value{text};
}

}  // namespace feltwork::world
