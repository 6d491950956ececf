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

std::string Attributes::written(Name name) const {
  const Attribute* attribute = find(name);
  const bool is_integer =
      attribute != nullptr && std::holds_alternative<std::int64_t>(attribute->value.content());
  return is_integer ? std::to_string(attribute->value.integer()) : std::string{text(name)};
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
  const auto is_blank = [](char letter) { return letter == ' ' || letter == '\n' || letter == '\t'; };
  const auto start = std::ranges::find_if_not(text, is_blank);
  const auto end = std::find_if(start, text.end(), is_blank);
  text = {end, text.end()};
  return {start, end};
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    words.push_back(word);
  }
  return words;
}

Value read_value(std::string_view text) {
  std::int64_t integer = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), integer);
  return error == std::errc{} && end == text.end() ? Value{integer} : Value{text};
}

}  // namespace feltwork::world
