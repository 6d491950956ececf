#include "devices/gateway/branch.h"

#include <algorithm>
#include <stdexcept>

#include "devices/gateway/line.h"
#include "devices/gateway/ports.h"
#include "world/attributes.h"

namespace feltwork::devices {
namespace {

constexpr std::size_t longest_path = 128;
constexpr std::size_t longest_value = 1040;

bool is_path(std::string_view path) {
  const std::size_t slash = path.find('/');
  return path.size() <= longest_path && is_name(path.substr(0, slash)) &&
         (slash == std::string_view::npos || is_path(path.substr(slash + 1)));
}

bool is_within(std::string_view path, std::string_view watched) {
  return watched == "/" || (path.starts_with(watched) && (path == watched || path[watched.size()] == '/'));
}

// An order is by the value's first word, which is an event's count.
bool passes(std::string_view value, std::string_view test) {
  const std::string_view sign = take_first(test);
  if (sign != "<" && sign != ">") {
    return sign.empty() || (value == test) == (sign == "=");
  }
  const world::Value number = world::read_value(take_first(value));
  const std::int64_t bound = world::read_value(test).integer();
  return number.text().empty() && (sign == "<" ? number.integer() < bound : number.integer() > bound);
}

}  // namespace

std::string_view Branch::value(std::string_view path) const {
  const auto found = values.find(path);
  return found != values.end() ? std::string_view{found->second} : std::string_view{};
}

bool Branch::set(std::string_view path, std::string_view value) {
  const auto found = values.find(path);
  if (found == values.end()) {
    return !value.empty() && values.size() < most_values && values.emplace(path, value).second;
  }
  if (found->second == value) {
    return false;
  }
  if (value.empty()) {
    values.erase(found);
  } else {
    found->second = value;
  }
  return true;
}

std::string_view branch_of(std::string_view path) {
  return path.substr(0, path.find('/'));
}

void check_value(std::string_view path, std::string_view value) {
  if (!is_path(path) || branch_of(path) == path) {
    throw std::invalid_argument{"a path is a branch and one or more names, such as desk/lamp"};
  }
  if (value.size() > longest_value || !is_plain_text(value)) {
    throw std::invalid_argument{"a value is one line of UTF-8, of up to 1,040 bytes"};
  }
}

void check_watch(std::string_view path, std::string_view test) {
  const bool fits = test.size() <= longest_value && is_plain_text(test);
  const std::string_view sign = take_first(test);
  const bool is_number = !test.empty() && world::read_value(test).text().empty();
  const bool is_test =
      sign.empty() || sign == "=" || sign == "!=" || ((sign == "<" || sign == ">") && is_number);
  if (!(path == "/" || is_path(path)) || !fits || !is_test) {
    throw std::invalid_argument{"a watch is a path or /, and perhaps a test such as '> 3' or '= on'"};
  }
}

bool covers_branch(const Watches& watches, std::string_view name) {
  return std::ranges::any_of(
      watches, [&](const auto& watch) { return watch.first == "/" || branch_of(watch.first) == name; });
}

bool lets_through(const Watches& watches, std::string_view path, std::string_view value) {
  return !value.empty() && std::ranges::any_of(watches, [&](const auto& watch) {
    return is_within(path, watch.first) && passes(value, watch.second);
  });
}

std::string_view take_first(std::string_view& words) {
  const std::string_view word = world::take_word(words);
  words.remove_prefix(std::min(words.find_first_not_of(' '), words.size()));
  return word;
}

}  // namespace feltwork::devices
