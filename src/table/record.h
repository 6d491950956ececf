// The journal's format: a record for each input, and now and then a snapshot. docs/journal.md describes it.
#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "store/store.h"
#include "table/advance.h"

namespace feltwork::table {

using Records = std::span<const std::string>;

// The latest requests that a table has taken, so that a repeat gets the same answer and makes no second move.
class Receipts {
 public:
  // The version that this request made. Refuses an id that was used for a different request.
  std::optional<Version> find(const Input& input) const;
  void add(const Input& input, Version version);

  json::array to_json() const;
  static Receipts from_json(const json::array& written);

 private:
  struct Receipt {
    std::uint64_t content = 0;
    Version version = 0;
  };

  std::unordered_map<std::uint64_t, Receipt> by_sender_and_id_;
};

std::string record_of(const State& before, const Input& input, const Outcome& outcome);
Input input_in(const json::object& record);
json::object parse_record(std::string_view text);

// The state after a stored record, from its patches alone: no rule runs.
State after_record(State state, const json::object& record, const Catalog& catalog);

std::string snapshot_of(const State& state, const Receipts& receipts);

struct Reopened {
  State state;
  Receipts receipts;
};

Reopened reopen(const store::Journal& journal, const Catalog& catalog);

}  // namespace feltwork::table
