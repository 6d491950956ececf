// What DHG code works with. A value owns nothing: its text or items last as long as the machine that made it.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "world/tree.h"

namespace feltwork::rules::dhg {

class Value {
 public:
  enum class Kind : std::uint8_t { text, integer, object, list };

  // Blank: the empty text, which also counts as 0, false, no object and the empty list.
  Value() : Value{std::string_view{}} {}
  Value(std::integral auto integer) : kind_{Kind::integer}, number_{static_cast<std::int64_t>(integer)} {}
  Value(std::string_view text) : size_{static_cast<std::uint32_t>(text.size())}, letters_{text.data()} {}

  // Lists hold no lists.
  Value(std::span<const Value> items)
      : kind_{Kind::list}, size_{static_cast<std::uint32_t>(items.size())}, items_{items.data()} {}

  static Value object(world::NodeId id) {
    Value value{id};
    value.kind_ = Kind::object;
    return value;
  }

  Kind kind() const { return kind_; }
  bool is_numeric() const { return kind_ == Kind::integer || kind_ == Kind::object; }
  bool is_blank() const { return kind_ == Kind::text && size_ == 0; }
  bool truth() const { return kind_ == Kind::object || (kind_ == Kind::integer ? number_ != 0 : size_ != 0); }

  // Each for a value of that kind. An object's number is its GID.
  std::int64_t number() const { return number_; }
  std::string_view text() const { return {letters_, size_}; }
  std::span<const Value> items() const { return {items_, size_}; }

  // For a text, the number that it spells.
  std::optional<std::int64_t> as_number() const { return is_numeric() ? number_ : spelt_number(); }

 private:
  std::optional<std::int64_t> spelt_number() const;

  Kind kind_ = Kind::text;
  std::uint32_t size_ = 0;
  union {
    std::int64_t number_;
    const char* letters_;
    const Value* items_;
  };
};

using Values = std::span<const Value>;

// An object is written "gid12", and a list as its items with spaces between.
std::string to_text(Value value);

// The value as an attribute keeps it. Throws for a list with an item that has a blank in it.
world::Value to_stored(Value value);

// What starts a stored list.
constexpr std::string_view list_mark = "list:";

// One word of a list. A text stays where the word is.
Value item_from(std::string_view word);

}  // namespace feltwork::rules::dhg
