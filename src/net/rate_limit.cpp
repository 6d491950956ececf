#include "net/rate_limit.h"

namespace feltwork::net {

void RateLimit::spend(const std::string& client, table::Millis now) {
  constexpr table::Millis between_sweeps_ms = 10'000;
  if (now >= next_sweep_) {
    std::erase_if(allowances_, [&](const auto& entry) { return entry.second.is_unspent(now); });
    next_sweep_ = now + between_sweeps_ms;
  }
  if (!allowances_.try_emplace(client, fresh_).first->second.spend(now)) {
    throw rules::Refusal{"too_fast", "That is too many requests at once. Wait a moment."};
  }
}

}  // namespace feltwork::net
