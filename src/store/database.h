// The journals in one SQLite file.
//
// Rows are only ever added at the end, and each points to its table's row before. The index of each
// table's last row is brought up to date in batches; until then it is in memory, and the rows since the
// last batch restore it.
#pragma once

#include <filesystem>
#include <map>
#include <span>

#include "store/sqlite.h"
#include "store/store.h"

namespace feltwork::store {

class Database {
 public:
  // Refuses, untouched, a file that is not ours or that a newer release wrote.
  Database(const std::filesystem::path& file, bool writable);

  // Commits these together, and says of each whether its table ended where it expected. Throws on failure.
  std::vector<bool> append(std::span<const Append> appends);

  Journal load(const std::string& table, Extent extent);
  std::vector<std::string> tables();

 private:
  struct Head {
    std::int64_t version = 0;
    std::int64_t row = 0;
  };

  Head head(const std::string& table);
  bool add(const Append& append);
  void read_unindexed();
  void write_index();

  Connection connection_;
  Statement insert_row_;
  Statement select_row_;
  Statement select_head_;
  std::map<std::string, Head> unindexed_;
  std::int64_t indexed_row_ = 0;
  std::int64_t last_row_ = 0;
  bool in_doubt_ = true;  // whether the three above must be read again
};

}  // namespace feltwork::store
