// One-use tickets, which carry a device's tokens to HTTPS or to another device without putting them in a URL.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "table/state.h"

namespace feltwork::net {

class Tickets {
 public:
  std::string issue(std::string_view text, table::Millis now);

  // Refuses a ticket that is unknown, used or too old.
  std::string redeem(const std::string& ticket, table::Millis now);

 private:
  void expire(table::Millis now);

  std::unordered_map<std::string, std::string> texts_;
  std::deque<std::pair<table::Millis, std::string>> expiries_;
};

}  // namespace feltwork::net
