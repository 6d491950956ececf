// Texts. Lengths and positions count characters, from 1.
#include <algorithm>
#include <cstring>

#include "rules/dhg/machine.h"

namespace feltwork::rules::dhg {
namespace {

std::int64_t length(std::string_view text) {
  return std::ssize(text) - std::ranges::count_if(text, continues_a_character);
}

std::string_view without_first(std::string_view text, std::int64_t characters) {
  for (; characters > 0 && !text.empty(); --characters) {
    text = {std::find_if_not(text.begin() + 1, text.end(), continues_a_character), text.end()};
  }
  return text;
}

// std::string_view::find can take the product of the two lengths; memmem takes their sum.
std::size_t position(std::string_view text, std::string_view part) {
  const void* found =
      text.empty() || part.empty() ? nullptr : memmem(text.data(), text.size(), part.data(), part.size());
  return found != nullptr ? static_cast<const char*>(found) - text.data() : std::string_view::npos;
}

Value join(Call call) {
  std::string joined;
  for (std::size_t place = 0; place < call.count() && joined.size() <= longest_text; ++place) {
    joined += call.text(place);
  }
  return call.make_text(joined);
}

Value part(Call call) {
  const std::string_view text = call.text(0);
  const std::string_view rest = without_first(text, std::max<std::int64_t>(call.integer(1), 1) - 1);
  return call.count() > 2 ? rest.substr(0, rest.size() - without_first(rest, call.integer(2)).size()) : rest;
}

Value find(Call call) {
  const std::string_view text = call.text(0);
  const std::size_t found = position(text, call.text(1));
  return found == std::string_view::npos ? 0 : length(text.substr(0, found)) + 1;
}

Value replace(Call call) {
  std::string_view rest = call.text(0);
  const std::string_view old = call.text(1);
  const std::string_view fresh = call.text(2);
  std::string result;
  for (std::size_t found = position(rest, old);
       found != std::string_view::npos && result.size() <= longest_text; found = position(rest, old)) {
    call.machine.spend(1);
    result.append(rest.substr(0, found)).append(fresh);
    rest.remove_prefix(found + old.size());
  }
  return call.make_text(result.append(rest));
}

constexpr Function functions[] = {
    {"CAT", "parts:string+", Type::string, join,
     "The parts joined, with nothing between. An object is written as gid12, which code and screens "
     "understand."},
    {"LENGTH", "text:string", Type::integer, [](Call call) -> Value { return length(call.text(0)); },
     "How many characters it has."},
    {"PART", "text:string from:integer length:integer?", Type::string, part,
     "So many characters, or all the rest, from a position. The first is 1."},
    {"FIND", "text:string part:string", Type::integer, find,
     "Where the part first stands in the text, or 0."},
    {"REPLACE", "text:string old:string new:string", Type::string, replace,
     "The text with each `old` made `new`."},
};

}  // namespace

Group text_functions() {
  return {"Texts", functions};
}

}  // namespace feltwork::rules::dhg
