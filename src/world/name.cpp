#include "world/name.h"

#include <mutex>
#include <set>

namespace feltwork::world {
namespace {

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
