// SQLite's handles as values that clean up, and its errors as exceptions that name the file and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace feltwork::store {

class Connection {
 public:
  Connection(const std::filesystem::path& file, bool writable);

  void execute(const std::string& sql) const;
  [[noreturn]] void fail() const;
  sqlite3* handle() const { return handle_.get(); }

 private:
  std::filesystem::path file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

class Statement {
 public:
  Statement(const Connection& connection, const char* sql);

  // Runs the statement, and calls `on_row` with it for each row.
  template <typename OnRow, typename... Values>
  void each_row(OnRow on_row, const Values&... values) {
    int place = 0;
    (bind(++place, values), ...);
    while (step()) {
      on_row(*this);
    }
  }

  template <typename... Values>
  void run(const Values&... values) {
    each_row([](const Statement&) {}, values...);
  }

  // The first column of the last row, or 0.
  std::int64_t scalar();

  std::int64_t integer(int column) const;
  std::string text(int column) const;

 private:
  void bind(int place, std::int64_t value);
  void bind(int place, std::string_view value);
  bool step();

  const Connection& connection_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

}  // namespace feltwork::store
