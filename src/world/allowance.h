// Lets something be done in a burst, and after that at a steady rate.
#pragma once

#include <algorithm>
#include <cstdint>

namespace feltwork::world {

class Allowance {
 public:
  // Up to 1,000 each second.
  Allowance(int burst, int each_second)
      : interval_ms_{1000 / each_second}, credit_ms_{burst * interval_ms_} {}

  // False, and nothing is spent, if that would be too fast.
  bool spend(std::int64_t now_ms) {
    const std::int64_t next = std::max(paid_until_, now_ms) + interval_ms_;
    if (next > now_ms + credit_ms_) {
      return false;
    }
    paid_until_ = next;
    return true;
  }

  bool is_unspent(std::int64_t now_ms) const { return paid_until_ <= now_ms; }

 private:
  std::int64_t interval_ms_;
  std::int64_t credit_ms_;
  std::int64_t paid_until_ = 0;
};

}  // namespace feltwork::world
