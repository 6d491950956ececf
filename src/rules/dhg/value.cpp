#include "rules/dhg/value.h"

#include <algorithm>
#include <charconv>

#include "rules/dhg/syntax.h"

namespace feltwork::rules::dhg {

using Kind = Value::Kind;

std::optional<std::int64_t> Value::spelt_number() const {
  constexpr std::size_t most_digits = 20;
  if (kind_ == Kind::list || size_ > most_digits) {
    return std::nullopt;
  }
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text().begin(), text().end(), number);
  return is_blank() || (error == std::errc{} && end == text().end()) ? std::optional{number} : std::nullopt;
}

std::string to_text(Value value) {
  if (value.is_numeric()) {
    return (value.kind() == Kind::object ? "gid" : "") + std::to_string(value.number());
  }
  if (value.kind() == Kind::text) {
    return std::string{value.text()};
  }
  std::string text;
  for (const Value& item : value.items()) {
    text.append(&item == value.items().data() ? "" : " ").append(to_text(item));
  }
  return text;
}

world::Value to_stored(Value value) {
  if (value.kind() == Kind::integer) {
    return value.number();
  }
  if (value.kind() != Kind::list) {
    return to_text(value);
  }
  if (std::ranges::any_of(value.items(), [](Value item) {
        return item.kind() == Kind::text &&
               (item.is_blank() || item.text().find_first_of(" \t\n") != std::string_view::npos);
      })) {
    throw std::invalid_argument{"a list that is kept can hold only numbers, objects and single words"};
  }
  return std::string{list_mark} + to_text(value);
}

Value item_from(std::string_view word) {
  if (const std::optional<int> gid = gid_in(word)) {
    return Value::object(*gid);
  }
  const std::optional<std::int64_t> number = Value{word}.as_number();
  return number ? Value{*number} : Value{word};
}

}  // namespace feltwork::rules::dhg
