// Searches that wait for a thread. The more of them there are, the less each may spend.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "rules/advice.h"

namespace feltwork::table {

using Search = std::function<void(rules::Effort)>;

// Any thread may use it.
class SearchQueue {
 public:
  using Time = rules::Effort::Clock::time_point;

  explicit SearchQueue(unsigned threads) : threads_{threads} {}

  void add(Time deadline, Search search);

  // Runs the one whose deadline is nearest. It shares the time until then with all that wait.
  void run_next(Time now);

 private:
  unsigned threads_;
  std::mutex mutex_;
  std::multimap<Time, Search> waiting_;
};

}  // namespace feltwork::table
