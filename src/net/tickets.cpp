#include "net/tickets.h"

#include "table/secrets.h"

namespace feltwork::net {
namespace {

constexpr std::size_t longest_text = 2048;
constexpr std::size_t most_tickets = 20'000;
constexpr table::Millis lifetime_ms = 300'000;

}  // namespace

std::string Tickets::issue(std::string_view text, table::Millis now) {
  expire(now);
  if (text.size() > longest_text) {
    throw rules::Refusal{"too_large", "A ticket holds up to 2 KB."};
  }
  if (expiries_.size() >= most_tickets) {
    throw rules::Refusal{"too_fast", "This host has as many tickets as it takes. Wait a few minutes."};
  }
  std::string ticket = table::new_secret();
  texts_.emplace(ticket, text);
  expiries_.emplace_back(now + lifetime_ms, ticket);
  return ticket;
}

std::string Tickets::redeem(const std::string& ticket, table::Millis now) {
  expire(now);
  auto entry = texts_.extract(ticket);
  if (!entry) {
    throw rules::Refusal{"no_such_ticket", "That ticket has been used, or is over five minutes old."};
  }
  return std::move(entry.mapped());
}

void Tickets::expire(table::Millis now) {
  for (; !expiries_.empty() && expiries_.front().first <= now; expiries_.pop_front()) {
    texts_.erase(expiries_.front().second);
  }
}

}  // namespace feltwork::net
