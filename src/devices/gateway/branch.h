// What gateways mirror, and the subscriptions that say how much of it.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace feltwork::devices {

constexpr std::size_t most_branches = 64;
constexpr std::size_t most_values = 256;  // in a branch
constexpr std::size_t most_relays = 16;
constexpr std::size_t most_watches = 64;

// A subtree that has one owner.
struct Branch {
  std::string ports;
  std::vector<std::string> via;                            // from its owner on
  std::map<std::string, std::string, std::less<>> values;  // by whole path; none is empty

  // Empty if there is none.
  std::string_view value(std::string_view path) const;

  // An empty value removes the path. False if nothing changed, or there is no room.
  bool set(std::string_view path, std::string_view value);

  bool operator==(const Branch&) const = default;
};

using Branches = std::map<std::string, Branch, std::less<>>;

std::string_view branch_of(std::string_view path);

// Each throws a std::invalid_argument that says what is wrong.
void check_value(std::string_view path, std::string_view value);
void check_watch(std::string_view path, std::string_view test);

// Tests, such as "> 3" or none, by the paths that they apply to and below. The root is "/".
using Watches = std::map<std::string, std::string, std::less<>>;

bool covers_branch(const Watches& watches, std::string_view name);
bool lets_through(const Watches& watches, std::string_view path, std::string_view value);

// Takes the first word from a line, and the blanks after it.
std::string_view take_first(std::string_view& words);

}  // namespace feltwork::devices
