// A deck that someone has taught, on its way to a table's cameras. The host holds it in memory alone.
#pragma once

#include <memory>
#include <string>

#include "table/secrets.h"

namespace feltwork::table {

constexpr std::size_t largest_taught_deck = 512 * 1024;  // bytes

struct RelayedDeck {
  // With no bytes, it says that the deck is forgotten.
  explicit RelayedDeck(std::string taught) : bytes{std::move(taught)}, version{fingerprint(bytes)} {}

  std::string bytes;
  std::string version;
};

using SharedDeck = std::shared_ptr<const RelayedDeck>;

}  // namespace feltwork::table
