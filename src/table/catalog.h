// The games that a host knows, handed to the engine as values.
#pragma once

#include <mutex>

#include "cards/pile_rule.h"
#include "table/game_folder.h"

namespace feltwork::table {

struct Listing {
  rules::SharedDefinition definition;
  std::filesystem::path folder;
  bool is_bundled = true;
};

// The definitions that are in use, by edition, so that each is compiled once. Any thread may ask.
class Editions {
 public:
  Editions() = default;
  Editions(const Editions& other);

  rules::SharedDefinition find(const std::string& edition) const;
  void keep(const rules::SharedDefinition& definition) const;

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::weak_ptr<const rules::Definition>> compiled_;
};

struct Catalog {
  rules::Builtins builtins;
  std::map<std::string, Listing, std::less<>> games;  // on a host, for the loop's thread alone
  Editions editions;
  std::vector<cards::PileRule> pile_rules;

  // Throws an error that has each of the game's errors on a line, after the folder's path.
  Listing read_game(const std::filesystem::path& folder) const;

  // It replaces any game with the same id.
  const Listing& add_game(const std::filesystem::path& folder);
  void add_games(const std::filesystem::path& folder);

  // The definition that a journal holds, which may be older than the listed one.
  rules::SharedDefinition definition_from(const json::value& held) const;
};

// The folders in this one that have a game.xml, and this one if it has, in order.
std::vector<std::filesystem::path> game_folders_in(const std::filesystem::path& folder);

// For a journal: the text of game.xml or, if that includes others, each file's under its name.
json::value to_json(const rules::Definition& definition);

// As GET /api/games lists it.
json::object describe(const rules::Definition& game);

}  // namespace feltwork::table
