#include "table/messages.h"

#include <spdlog/spdlog.h>

#include <map>

#include "table/agenda.h"
#include "world/view.h"

namespace feltwork::table {
namespace {

json::array offered(const rules::Actions& actions, const State& state) {
  json::array list;
  for (const rules::Action& action : actions) {
    list.emplace_back(table::offered(action, state));
  }
  return list;
}

void write_if_any(json::object& message, std::string_view key, json::array list) {
  if (!list.empty()) {
    message[key] = std::move(list);
  }
}

}  // namespace

json::value to_json(world::Viewer viewer) {
  return viewer ? json::value(*viewer) : json::value{};
}

json::object to_json(const rules::Refusal& refusal) {
  json::object body{{"error", refusal.error()}, {"message", refusal.what()}};
  if (!refusal.reason().empty()) {
    body["reason"] = refusal.reason();
  }
  return body;
}

rules::Refusal as_refusal(std::string_view code, const std::exception& error) {
  if (const auto* refusal = dynamic_cast<const rules::Refusal*>(&error)) {
    return *refusal;
  }
  spdlog::error("table {}: {}", code, error.what());
  return {"host_failed", "The game's rules failed. The host's log has the cause."};
}

int http_status(const rules::Refusal& refusal) {
  constexpr int conflict = 409;
  static const std::map<std::string_view, int> statuses{
      {"malformed", 400},      {"bad_name", 400},       {"bad_option", 400}, {"token_needed", 401},
      {"bad_token", 401},      {"key_needed", 401},     {"owner_only", 403}, {"seat_only", 403},
      {"not_allowed", 403},    {"no_such_game", 404},   {"not_found", 404},  {"no_such_table", 404},
      {"no_such_ticket", 404}, {"wrong_method", 405},   {"too_large", 413},  {"too_fast", 429},
      {"host_failed", 500},    {"storage_failed", 503},
  };
  const auto found = statuses.find(refusal.error());
  return found != statuses.end() ? found->second : conflict;
}

world::Tree no_one_present() {
  world::Tree live{"live"_n};
  live.set(world::root, "present"_n, 0);
  return live;
}

json::object world_of(const State& state, const world::Tree& live, world::Viewer viewer) {
  json::object trees;
  trees["game"] = world::to_json(state.game.tree(), viewer);
  trees["table"] = world::to_json(state.table, viewer);
  trees["live"] = world::to_json(live, viewer);
  return trees;
}

json::object guidance(const State& state, world::Viewer viewer, bool at_rest) {
  const rules::Game seen = state.game.view(viewer);
  const bool may_move = viewer && at_rest && state.in_play();
  json::object message;
  message["actions"] = offered(may_move ? seen.actions(*viewer) : rules::Actions{}, state);
  message["asides"] = offered(may_move ? seen.asides(*viewer) : rules::Actions{}, state);
  json::object refusals;
  for (const rules::Obstacle& obstacle :
       may_move ? seen.obstacles(*viewer) : std::vector<rules::Obstacle>{}) {
    refusals[std::to_string(obstacle.piece)] = obstacle.reason;
  }
  message["refusals"] = std::move(refusals);
  json::object orders;
  for (const rules::ZoneOrder& order : seen.orders()) {
    orders[std::to_string(order.zone)] = json::array(order.pieces.begin(), order.pieces.end());
  }
  message["order"] = std::move(orders);
  return message;
}

json::object view_message(const State& state, const world::Tree& live, std::string_view actor, Millis now) {
  const world::Viewer viewer = state.seat_of(actor);
  json::object message = guidance(state, viewer);
  message["version"] = state.version;
  message["status"] = state.status();
  message["seat"] = to_json(viewer);
  message["owner"] = state.is_owner(actor);
  message["now"] = now;
  message["world"] = world_of(state, live, viewer);
  return message;
}

void write_difference(json::object& message, const State& before, const State& after,
                      const world::Events& events, world::Viewer viewer) {
  message["version"] = after.version;
  if (before.status() != after.status()) {
    message["status"] = after.status();
  }
  write_if_any(message, "game", world::to_json(world::view(before.game.tree(), after.game.tree(), viewer)));
  write_if_any(message, "table", world::to_json(world::view(before.table, after.table, viewer)));
  write_if_any(message, "events", world::to_json(world::view(events, viewer)));
}

}  // namespace feltwork::table
