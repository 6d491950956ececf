// The games that a host knows, handed to the engine as values.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "rules/definition.h"

namespace feltwork::table {

struct Listing {
  rules::SharedDefinition definition;
  std::filesystem::path folder;
};

struct Catalog {
  rules::Builtins builtins;
  std::map<std::string, Listing, std::less<>> games;

  // Reads the folder's game.xml. It replaces any game with the same id.
  const Listing& add_game(const std::filesystem::path& folder);

  // Adds each folder in this one that has a game.xml.
  void add_games(const std::filesystem::path& folder);

  // The definition that a journal holds, which may be older than the listed one.
  rules::SharedDefinition definition_from(std::string_view source) const;
};

}  // namespace feltwork::table
