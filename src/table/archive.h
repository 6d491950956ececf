// Reads journals back from the store, and does the slow work on them off the loop.
#pragma once

#include "table/table.h"

namespace feltwork::table {

class Archive {
 public:
  explicit Archive(Services services) : services_{services} {}

  void reopen(const std::string& code,
              std::function<void(std::variant<Reopened, rules::Refusal>)> done) const;

  // Gives `tell` the records that led to this state; what it returns goes to `reply`. Whole journals are
  // read one at a time, so that they hold little memory and leave the bots a worker.
  void read(const State& state, Reply reply, std::function<Document(Records)> tell);

 private:
  struct Reading {
    std::string code;
    Version last;
    Reply reply;
    std::function<Document(Records)> tell;
  };

  void read_next();

  Services services_;
  std::deque<Reading> readings_;
};

}  // namespace feltwork::table
