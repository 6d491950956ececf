#include "net/rate_limit.h"

#include <algorithm>

namespace feltwork::net {

void RateLimit::spend(const std::string& client, table::Millis now) {
  if (now >= next_sweep_) {
    std::erase_if(paid_until_, [&](const auto& entry) { return entry.second <= now; });
    next_sweep_ = now + credit_ms_;
  }
  table::Millis& until = paid_until_[client];
  const table::Millis next = std::max(until, now) + interval_ms_;
  if (next > now + credit_ms_) {
    throw rules::Refusal{"too_fast", "That is too many requests at once. Wait a moment."};
  }
  until = next;
}

}  // namespace feltwork::net
