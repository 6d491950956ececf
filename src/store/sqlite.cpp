#include "store/sqlite.h"

#include <sqlite3.h>

#include <stdexcept>
#include <system_error>

namespace feltwork::store {

Connection::Connection(const std::filesystem::path& file, bool writable)
    : file_{file}, handle_{nullptr, sqlite3_close} {
  constexpr int patience_ms = 2000;
  sqlite3* opened = nullptr;
  const int flags = writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
  const int status =
      sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(opened);
  if (status != SQLITE_OK) {
    fail();
  }
  if (writable && sqlite3_db_readonly(opened, "main") == 1) {
    throw std::runtime_error{file.string() + ": the file is read-only"};
  }
  sqlite3_busy_timeout(opened, patience_ms);
}

void Connection::execute(const std::string& sql) const {
  if (sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
    fail();
  }
}

void Connection::fail() const {
  // SQLite keeps no system error for a commit that failed, so errno is the only witness.
  const int error = errno;
  const int code = sqlite3_errcode(handle());
  std::string cause = sqlite3_errmsg(handle());
  if (error != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN)) {
    cause += " (" + std::generic_category().message(error) + ")";
  }
  throw std::runtime_error{file_.string() + ": " + cause};
}

Statement::Statement(const Connection& connection, const char* sql)
    : connection_{connection}, handle_{nullptr, sqlite3_finalize} {
  sqlite3_stmt* prepared = nullptr;
  if (sqlite3_prepare_v2(connection.handle(), sql, -1, &prepared, nullptr) != SQLITE_OK) {
    connection.fail();
  }
  handle_.reset(prepared);
}

std::int64_t Statement::scalar() {
  std::int64_t value = 0;
  each_row([&](const Statement& row) { value = row.integer(0); });
  return value;
}

std::int64_t Statement::integer(int column) const {
  return sqlite3_column_int64(handle_.get(), column);
}

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  return {bytes, bytes + sqlite3_column_bytes(handle_.get(), column)};
}

void Statement::bind(int place, std::int64_t value) {
  sqlite3_bind_int64(handle_.get(), place, value);
}

void Statement::bind(int place, std::string_view value) {
  sqlite3_bind_text64(handle_.get(), place, value.data(), value.size(), SQLITE_STATIC, SQLITE_UTF8);
}

bool Statement::step() {
  if (sqlite3_step(handle_.get()) == SQLITE_ROW) {
    return true;
  }
  if (sqlite3_reset(handle_.get()) != SQLITE_OK) {
    connection_.fail();
  }
  return false;
}

}  // namespace feltwork::store
