#include "world/name.h"

#include <mutex>
#include <set>
#include <stdexcept>

namespace feltwork::world {
namespace {

constexpr std::size_t longest_name = 100;  // bytes
constexpr std::size_t most_names = 1'000'000;

struct Dictionary {
  std::mutex mutex;
  std::set<std::string, std::less<>> texts;
};

Dictionary& dictionary() {
  static Dictionary instance;
  return instance;
}

}  // namespace

Name::Name(std::string_view text) {
  if (!text.empty()) {
    const std::scoped_lock lock{dictionary().mutex};
    text_ = &*dictionary().texts.emplace(text).first;
  }
}

Name Name::bounded(std::string_view text) {
  if (text.size() > longest_name) {
    throw std::length_error{"a name can have up to " + std::to_string(longest_name) + " bytes"};
  }
  if (const std::scoped_lock lock{dictionary().mutex};
      dictionary().texts.size() >= most_names && !dictionary().texts.contains(text)) {
    throw std::length_error{"this host holds a million names, and takes new ones after a restart"};
  }
  return Name{text};
}

std::optional<Name> Name::find(std::string_view text) {
  const std::scoped_lock lock{dictionary().mutex};
  const auto found = dictionary().texts.find(text);
  if (found == dictionary().texts.end()) {
    return std::nullopt;
  }
  Name name;
  name.text_ = &*found;
  return name;
}

}  // namespace feltwork::world
