#include "store/database.h"

#include <sqlite3.h>

#include <algorithm>
#include <set>

namespace feltwork::store {
namespace {

constexpr std::int64_t application_id = 0x46454C54;  // "FELT"
constexpr std::int64_t format = 1;
constexpr std::int64_t rows_between_indexings = 4096;

constexpr const char* schema = R"(
  CREATE TABLE journal (
    row INTEGER PRIMARY KEY, code TEXT NOT NULL, version INTEGER NOT NULL, previous INTEGER NOT NULL,
    is_snapshot INTEGER NOT NULL, body TEXT NOT NULL);
  CREATE TABLE heads (code TEXT PRIMARY KEY, version INTEGER NOT NULL, row INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE indexed_through (row INTEGER NOT NULL);
  INSERT INTO indexed_through VALUES (0);
)";

Connection open(const std::filesystem::path& file, bool writable) {
  Connection connection{file, writable};
  const bool fresh = writable && Statement{connection, "SELECT count(*) FROM sqlite_schema"}.scalar() == 0;
  if (!fresh && Statement{connection, "PRAGMA application_id"}.scalar() != application_id) {
    throw std::runtime_error{file.string() + ": this is not a Feltwork database"};
  }
  if (Statement{connection, "PRAGMA user_version"}.scalar() > format) {
    throw std::runtime_error{file.string() + ": a newer release of Feltwork wrote this; upgrade to open it"};
  }
  if (writable) {
    connection.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  }
  if (fresh) {
    connection.execute("BEGIN; PRAGMA application_id = " + std::to_string(application_id) +
                       "; PRAGMA user_version = " + std::to_string(format) + ";" + schema + "COMMIT");
  }
  return connection;
}

}  // namespace

Database::Database(const std::filesystem::path& file, bool writable)
    : connection_{open(file, writable)},
      insert_row_{connection_, "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?)"},
      select_row_{connection_, "SELECT previous, is_snapshot, body FROM journal WHERE row = ?"},
      select_head_{connection_, "SELECT version, row FROM heads WHERE code = ?"} {
  read_unindexed();
}

std::vector<bool> Database::append(std::span<const Append> appends) {
  try {
    read_unindexed();
    connection_.execute("BEGIN IMMEDIATE");
    std::vector<bool> added;
    for (const Append& append : appends) {
      added.push_back(add(append));
    }
    if (last_row_ - indexed_row_ >= rows_between_indexings) {
      write_index();
    }
    connection_.execute("COMMIT");
    return added;
  } catch (const std::exception&) {
    // SQLite may have rolled back by itself, so this can fail with nothing amiss.
    sqlite3_exec(connection_.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
    in_doubt_ = true;
    throw;
  }
}

Journal Database::load(const std::string& table, Extent extent) {
  read_unindexed();
  Journal journal;
  for (std::int64_t row = head(table).row; row != 0 && journal.snapshot.empty();) {
    const std::int64_t current = row;
    select_row_.each_row(
        [&](const Statement& found) {
          row = found.integer(0);
          if (found.integer(1) == 0) {
            journal.records.push_back(found.text(2));
          } else if (extent == Extent::from_snapshot) {
            journal.snapshot = found.text(2);
          }
        },
        current);
    if (row >= current) {
      throw std::runtime_error{"the journal of table " + table + " has a gap"};
    }
  }
  std::ranges::reverse(journal.records);
  return journal;
}

std::vector<std::string> Database::tables() {
  std::set<std::string> codes;
  Statement{connection_, "SELECT code FROM heads"}.each_row(
      [&](const Statement& row) { codes.insert(row.text(0)); });
  for (const auto& [code, head] : unindexed_) {
    codes.insert(code);
  }
  return {codes.begin(), codes.end()};
}

Database::Head Database::head(const std::string& table) {
  if (const auto recent = unindexed_.find(table); recent != unindexed_.end()) {
    return recent->second;
  }
  Head found;
  select_head_.each_row([&](const Statement& row) { found = {row.integer(0), row.integer(1)}; }, table);
  return found;
}

bool Database::add(const Append& append) {
  Head last = head(append.table);
  if (last.version != append.expected_last) {
    return false;
  }
  const auto add_row = [&](bool is_snapshot, std::string_view body) {
    insert_row_.run(++last_row_, append.table, last.version, last.row, std::int64_t{is_snapshot}, body);
    last.row = last_row_;
  };
  for (const std::string& record : append.records) {
    ++last.version;
    add_row(false, record);
  }
  if (!append.snapshot.empty()) {
    add_row(true, append.snapshot);
  }
  unindexed_[append.table] = last;
  return true;
}

void Database::read_unindexed() {
  if (!in_doubt_) {
    return;
  }
  unindexed_.clear();
  indexed_row_ = Statement{connection_, "SELECT row FROM indexed_through"}.scalar();
  last_row_ = indexed_row_;
  Statement{connection_, "SELECT code, version, row FROM journal WHERE row > ? ORDER BY row"}.each_row(
      [&](const Statement& row) {
        last_row_ = row.integer(2);
        unindexed_[row.text(0)] = {row.integer(1), last_row_};
      },
      indexed_row_);
  in_doubt_ = false;
}

void Database::write_index() {
  Statement replace{connection_, "REPLACE INTO heads VALUES (?, ?, ?)"};
  for (const auto& [code, head] : unindexed_) {
    replace.run(code, head.version, head.row);
  }
  Statement{connection_, "UPDATE indexed_through SET row = ?"}.run(last_row_);
  unindexed_.clear();
  indexed_row_ = last_row_;
}

}  // namespace feltwork::store
