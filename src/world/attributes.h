// Named values, each with its own audience: what nodes, events and actions are made of.
#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "world/name.h"
#include "world/seats.h"

namespace feltwork::world {

// An integer, a number, a text, or unknown: a value that exists but that the holder has not seen.
class Value {
 public:
  using Content = std::variant<std::monostate, std::int64_t, double, std::string>;

  Value() = default;
  Value(std::integral auto integer) : content_{static_cast<std::int64_t>(integer)} {}
  Value(double number) : content_{number} {}
  Value(std::string text) : content_{std::move(text)} {}
  Value(std::string_view text) : content_{std::string{text}} {}
  Value(const char* text) : content_{std::string{text}} {}

  bool known() const { return !std::holds_alternative<std::monostate>(content_); }
  const Content& content() const { return content_; }

  std::int64_t integer(std::int64_t otherwise = 0) const {
    const auto* integer = std::get_if<std::int64_t>(&content_);
    return integer != nullptr ? *integer : otherwise;
  }

  std::string_view text() const {
    const auto* text = std::get_if<std::string>(&content_);
    return text != nullptr ? std::string_view{*text} : std::string_view{};
  }

  bool operator==(const Value&) const = default;

 private:
  Content content_;
};

struct Attribute {
  Name name;
  Value value;
  Audience audience = everyone;

  bool operator==(const Attribute&) const = default;
};

// Kept in alphabetical order, so that equal sets compare and serialise alike.
class Attributes {
 public:
  Attributes() = default;
  Attributes(std::initializer_list<Attribute> attributes);

  const Attribute* find(Name name) const {
    for (const Attribute& attribute : sorted_) {
      if (attribute.name == name) {
        return &attribute;
      }
    }
    return nullptr;
  }

  bool has(Name name) const { return find(name) != nullptr; }

  std::int64_t integer(Name name, std::int64_t otherwise = 0) const {
    const Attribute* attribute = find(name);
    return attribute != nullptr ? attribute->value.integer(otherwise) : otherwise;
  }

  // For seats, points and counts. A game's code can store any number, so a vast one is cut to leave room for
  // sums.
  int count(Name name, int otherwise = 0) const {
    constexpr std::int64_t largest = 100'000'000;
    return static_cast<int>(std::clamp(integer(name, otherwise), -largest, largest));
  }

  std::string_view text(Name name) const {
    const Attribute* attribute = find(name);
    return attribute != nullptr ? attribute->value.text() : std::string_view{};
  }

  // A text, or an integer in digits: for a list of words, which may be one number.
  std::string written(Name name) const;

  void set(Attribute attribute);
  void unset(Name name);

  auto begin() const { return sorted_.begin(); }
  auto end() const { return sorted_.end(); }
  bool empty() const { return sorted_.empty(); }
  std::size_t size() const { return sorted_.size(); }
  bool operator==(const Attributes&) const = default;

 private:
  boost::container::small_vector<Attribute, 2> sorted_;  // most cards and actions have no more
};

// Takes the first word from a text of words separated by blanks; empty when none is left.
std::string_view take_word(std::string_view& text);

std::vector<std::string_view> words_of(std::string_view text);

// The text as an integer if it is one, and otherwise as it is.
Value read_value(std::string_view text);

}  // namespace feltwork::world
