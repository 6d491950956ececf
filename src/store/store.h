// Where journals are kept. To a store, records and snapshots are plain text.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace feltwork::store {

// A table's records have the versions 1, 2, 3 and so on.
struct Append {
  std::string table;
  std::int64_t expected_last = 0;  // 0 for a new table
  std::vector<std::string> records;
  std::string snapshot;  // the state after these records, or empty
};

struct Journal {
  std::string snapshot;  // empty if the records start at version 1
  std::vector<std::string> records;

  bool empty() const { return snapshot.empty() && records.empty(); }
};

enum class Extent { from_snapshot, whole };

struct Status {
  enum class Kind { ok, conflict, failed };

  Kind kind = Kind::ok;
  std::string cause;
};

// Requests are served in the order given, and answered on a thread of the store's own.
class Store {
 public:
  virtual ~Store() = default;

  // Answers `ok` only once the records would survive a power cut. After `failed` they may or may not be
  // there.
  virtual void append(Append append, std::function<void(Status)> done) = 0;

  virtual void load(std::string table, Extent extent, std::function<void(Status, Journal)> done) = 0;
};

}  // namespace feltwork::store
