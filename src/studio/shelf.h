// The makers' folder of games. It is watched, so a file that is saved there changes the catalog, and running
// tables are offered the new rules. A game that has errors changes nothing.
#pragma once

#include "table/tables.h"

namespace feltwork::studio {

class Shelf {
 public:
  // Lists the games that are there now. The folder need not exist before the first save.
  Shelf(std::filesystem::path folder, table::Catalog& catalog, table::Tables& tables, table::Loop& loop);

  // Checks a bundle and writes it, off the loop. `done` runs on the loop once the game is listed.
  using Saved = std::function<void(std::variant<rules::SharedDefinition, std::exception_ptr>)>;
  void save(json::object bundle, Saved done);

 private:
  struct Entry {
    std::string stamp;                      // of its files' names, sizes and times
    std::optional<table::Listing> listing;  // the last that had no errors
  };

  struct Survey {
    std::uint64_t number = 0;
    std::vector<table::Listing> games;
  };

  // These three need the lock.
  std::optional<Survey> survey();
  bool refresh(const std::filesystem::path& game, Entry& entry) const;
  std::filesystem::path folder_for(const std::string& id) const;

  void publish(const std::optional<Survey>& found);
  void watch();

  const std::filesystem::path folder_;
  table::Catalog& catalog_;
  table::Tables& tables_;
  table::Loop& loop_;
  const decltype(table::Catalog::games) bundled_;
  table::Alarm alarm_;
  std::uint64_t published_ = 0;

  std::mutex mutex_;
  std::map<std::filesystem::path, Entry> entries_;
  std::uint64_t surveys_ = 0;
};

}  // namespace feltwork::studio
