#include "table/answer.h"

#include <spdlog/spdlog.h>

#include <map>

#include "rules/problem.h"

namespace feltwork::table {

json::object to_json(const rules::Refusal& refusal) {
  json::object body{{"error", refusal.error()}, {"message", refusal.what()}};
  if (!refusal.reason().empty()) {
    body["reason"] = refusal.reason();
  }
  return body;
}

int http_status(const rules::Refusal& refusal) {
  constexpr int conflict = 409;
  static const std::map<std::string_view, int> statuses{
      {"malformed", 400},      {"bad_name", 400},     {"bad_option", 400},  {"token_needed", 401},
      {"bad_token", 401},      {"key_needed", 401},   {"owner_only", 403},  {"seat_only", 403},
      {"not_allowed", 403},    {"no_such_game", 404}, {"not_found", 404},   {"no_such_table", 404},
      {"no_such_ticket", 404}, {"wrong_method", 405}, {"too_large", 413},   {"too_fast", 429},
      {"host_failed", 500},    {"bad_game", 400},     {"bad_corners", 400}, {"storage_failed", 503},
  };
  const auto found = statuses.find(refusal.error());
  return found != statuses.end() ? found->second : conflict;
}

rules::Refusal as_refusal(std::string_view code, const std::exception& error) {
  if (const auto* refusal = dynamic_cast<const rules::Refusal*>(&error)) {
    return *refusal;
  }
  spdlog::error("table {}: {}", code, error.what());
  if (dynamic_cast<const rules::Fault*>(&error) != nullptr) {
    return {"rule_failed", error.what()};
  }
  return {"host_failed", "The host failed. Its log has the cause."};
}

}  // namespace feltwork::table
