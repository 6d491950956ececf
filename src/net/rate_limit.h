// Lets each client do something in a burst, and after that at a steady rate.
#pragma once

#include <string>
#include <unordered_map>

#include "table/state.h"

namespace feltwork::net {

class RateLimit {
 public:
  RateLimit(int burst, int each_second)
      : interval_ms_{1000 / each_second}, credit_ms_{burst * interval_ms_} {}

  // Refuses with `too_fast` if the client is over its limit.
  void spend(const std::string& client, table::Millis now);

 private:
  table::Millis interval_ms_;
  table::Millis credit_ms_;
  table::Millis next_sweep_ = 0;
  std::unordered_map<std::string, table::Millis> paid_until_;
};

}  // namespace feltwork::net
