#include "world/name.h"

#include <mutex>
#include <set>
#include <stdexcept>

namespace feltwork::world {
namespace {

constexpr std::size_t longest_name = 100;  // bytes
constexpr std::size_t most_names = 1'000'000;
constexpr std::size_t most_scratch_names = 200'000;

using Texts = std::set<std::string, std::less<>>;

struct Dictionary {
  std::mutex mutex;
  Texts texts;
};

Dictionary& dictionary() {
  static Dictionary instance;
  return instance;
}

thread_local std::optional<Texts> scratch;

// Scratch names come first, since another thread may have made the same one for good meanwhile.
const std::string* look_up(std::string_view text) {
  if (scratch) {
    if (const auto found = scratch->find(text); found != scratch->end()) {
      return &*found;
    }
  }
  const std::scoped_lock lock{dictionary().mutex};
  const auto found = dictionary().texts.find(text);
  return found != dictionary().texts.end() ? &*found : nullptr;
}

}  // namespace

Name::Name(std::string_view text) : text_{text.empty() ? nullptr : look_up(text)} {
  if (text_ == nullptr && !text.empty()) {
    const std::scoped_lock lock{dictionary().mutex};
    text_ = &*(scratch ? *scratch : dictionary().texts).emplace(text).first;
  }
}

Name Name::bounded(std::string_view text) {
  if (text.size() > longest_name) {
    throw std::length_error{"a name can have up to " + std::to_string(longest_name) + " bytes"};
  }
  return Name{text};
}

void Name::require_room() {
  const std::scoped_lock lock{dictionary().mutex};
  if (scratch ? scratch->size() >= most_scratch_names : dictionary().texts.size() >= most_names) {
    throw std::length_error{"code has made too many different names; keep what varies in values"};
  }
}

std::optional<Name> Name::find(std::string_view text) {
  Name name;
  name.text_ = look_up(text);
  return name.empty() ? std::nullopt : std::optional{name};
}

ScratchNames::ScratchNames() {
  scratch.emplace();
}

ScratchNames::~ScratchNames() {
  scratch.reset();
}

}  // namespace feltwork::world
