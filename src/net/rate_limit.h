// An allowance for each client.
#pragma once

#include <string>
#include <unordered_map>

#include "table/state.h"
#include "world/allowance.h"

namespace feltwork::net {

class RateLimit {
 public:
  RateLimit(int burst, int each_second) : fresh_{burst, each_second} {}

  // Refuses with `too_fast` if the client is over its limit.
  void spend(const std::string& client, table::Millis now);

 private:
  world::Allowance fresh_;
  table::Millis next_sweep_ = 0;
  std::unordered_map<std::string, world::Allowance> allowances_;
};

}  // namespace feltwork::net
