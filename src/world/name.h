// Names of node kinds, attributes, verbs and events: interned, so that comparing two is comparing pointers.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace feltwork {
namespace world {

class Name {
 public:
  Name() = default;

  // Keeps the text for the life of the process: for text from a client, use find().
  explicit Name(std::string_view text);

  // For a name from a game. Throws if it is very long.
  static Name bounded(std::string_view text);

  // Throws if so many have been made that a game's code, as it runs, may make no more.
  static void require_room();

  // The name with this text, if any code or game has used it.
  static std::optional<Name> find(std::string_view text);

  std::string_view text() const { return text_ != nullptr ? std::string_view{*text_} : std::string_view{}; }
  bool empty() const { return text_ == nullptr; }
  bool operator==(const Name&) const = default;

 private:
  const std::string* text_ = nullptr;
};

// For as long as one lives, the names that its thread makes are its own, and they go with it. So work on a
// stranger's draft leaves nothing behind, provided that nothing which holds a name outlives it.
class ScratchNames {
 public:
  ScratchNames();
  ScratchNames(const ScratchNames&) = delete;
  ~ScratchNames();
};

template <std::size_t size>
struct NameLiteral {
  constexpr NameLiteral(const char (&text)[size]) { std::copy_n(text, size, letters.begin()); }
  std::array<char, size> letters{};
};

template <NameLiteral literal>
inline const Name interned{literal.letters.data()};

}  // namespace world

// "seat"_n is the name "seat". All are interned before main() starts, so find() knows them from the
// first request on, and no global may be initialised with one.
template <world::NameLiteral literal>
world::Name operator""_n() {
  return world::interned<literal>;
}

}  // namespace feltwork
