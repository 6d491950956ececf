// Making a table, and who sits where.
#include <boost/algorithm/string/predicate.hpp>

#include "rules/setup.h"
#include "table/agenda.h"
#include "table/fields.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::NodeId;
using world::root;
using world::Seat;

namespace {

constexpr std::size_t longest_name = 32;
constexpr int shortest_timer_s = 10;
constexpr int longest_timer_s = 600;

std::string clean_name(std::string_view typed) {
  std::string name = one_line(typed);
  if (character_count(name) > longest_name) {
    throw Refusal{"bad_name", "A name can have up to " + std::to_string(longest_name) + " characters."};
  }
  return name;
}

void set_name(world::Tree& table, NodeId id, world::Name attribute, std::string_view typed) {
  if (std::string name = clean_name(typed); name.empty()) {
    table.unset(id, attribute);
  } else {
    table.set(id, attribute, std::move(name));
  }
}

// Gives the seats or teams their names from a list in the request.
void set_names(world::Tree& table, world::Name kind, world::Name attribute, const json::object& request,
               std::string_view field) {
  int place = 0;
  for (const json::value& name : has_field(request, field) ? list_field(request, field) : json::array{}) {
    const std::optional<NodeId> id = table.find_child(root, kind, place++);
    if (!id || !name.is_string()) {
      throw Refusal{"malformed", "'" + std::string{field} + "' must have one text for each " +
                                     std::string{kind.text()} + "."};
    }
    set_name(table, *id, attribute, name.get_string());
  }
}

void apply_settings(State& state, const json::object& request) {
  if (has_field(request, "options")) {
    world::Tree game = state.game.tree();
    rules::choose_options(game, state.game.definition(), object_field(request, "options"));
    state.game = state.game.with(std::move(game));
  }
  if (has_field(request, "pace")) {
    if (!is_pace(text_field(request, "pace"))) {
      throw Refusal{"bad_option", "'pace' must be instant, quick, normal or slow."};
    }
    state.table.set(root, "pace"_n, text_field(request, "pace"));
  }
  if (has_field(request, "level")) {
    if (!bots::level_from(text_field(request, "level"))) {
      throw Refusal{"bad_option", "'level' must be easy or random."};
    }
    state.table.set(root, "level"_n, text_field(request, "level"));
  }
  if (has_field(request, "timer")) {
    const bool none = request.at("timer") == 0;
    state.table.set(root, "timer"_n,
                    none ? 0 : integer_field(request, "timer", shortest_timer_s, longest_timer_s));
  }
}

void seat_person(State& state, Seat seat, std::string_view name, std::string_view actor) {
  const NodeId id = state.seat_node(seat);
  state.table.set(id, "occupant"_n, "person");
  state.table.set(id, "nickname"_n, name);
  state.table.set(id, "token"_n, actor, world::no_one);
  state.table.unset(id, "open"_n);
  state.table.unset(id, "expected"_n);
}

bool is_free(const world::Node& seat) {
  return !seat.has("occupant"_n) || seat.has("open"_n);
}

// The seat kept for this name, or else the first that is kept for nobody, or else the first.
Seat seat_for(const State& state, const std::string& name) {
  std::optional<Seat> best;
  int best_claim = -1;
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    const std::string_view expected = state.seat(seat).text("expected"_n);
    const int claim = boost::iequals(expected, name) ? 2 : expected.empty() ? 1 : 0;
    if (is_free(state.seat(seat)) && claim > best_claim) {
      best = seat;
      best_claim = claim;
    }
  }
  if (!best) {
    throw Refusal{"table_full", "Every seat is taken. The owner can offer you one."};
  }
  return *best;
}

Seat free_seat_field(const Transaction& change) {
  const Seat seat = change.seat_field("seat");
  if (!is_free(change.state.seat(seat))) {
    throw Refusal{"seat_taken", "That seat is taken."};
  }
  return seat;
}

// A second Maria becomes "Maria 2".
std::string distinct_name(const State& state, const std::string& name) {
  std::string tried = name;
  for (int number = 2, seat = 0; seat < state.seat_count();) {
    const bool taken = boost::iequals(state.seat(seat).text("nickname"_n), tried);
    tried = taken ? name + " " + std::to_string(number++) : tried;
    seat = taken ? 0 : seat + 1;
  }
  return tried;
}

void exchange(State& state, Seat one, Seat other) {
  const world::Node first = state.seat(one);
  const world::Node second = state.seat(other);
  for (const auto& [seat, node] : {std::pair{one, second}, std::pair{other, first}}) {
    const NodeId id = state.seat_node(seat);
    state.table.put(id, node);
    state.table.set(id, "seat"_n, seat);
  }
}

world::Tree empty_table(const Input& input, const rules::Definition& definition, int seats) {
  world::Tree table{"table"_n};
  table.set(root, "code"_n, text_field(input.body, "code"));
  table.set(root, "game"_n, definition.id);
  table.set(root, "status"_n, "waiting");
  table.set(root, "pace"_n, "instant");
  table.set(root, "level"_n, "easy");
  table.set(root, "timer"_n, 0);
  table.set(root, "prompt"_n, 0);
  table.set(root, "created"_n, input.time);
  table.set(root, "owner"_n, input.actor, world::no_one);
  table.set(root, "seed"_n, text_field(input.body, "seed"), world::no_one);
  for (Seat seat = 0; seat < seats; ++seat) {
    table.add(root, "seat"_n, {}, {{"seat"_n, seat}});
  }
  for (int team = 0; team < definition.teams; ++team) {
    table.add(root, "team"_n, {}, {{"team"_n, team}});
  }
  table.add(root, "chat"_n);
  return table;
}

}  // namespace

void create(const Transaction& change) {
  State& state = change.state;
  const json::object& request = object_field(change.body(), "request");
  const rules::SharedDefinition definition =
      change.catalog.definition_from(text_field(change.body(), "definition"));
  const int seats = has_field(request, "seats") ? integer_field(request, "seats", 1, world::most_seats)
                                                : definition->min_seats;
  state.game = {definition, rules::set_up(*definition, seats)};
  state.table = empty_table(change.input, *definition, seats);
  apply_settings(state, request);
  set_names(state.table, "seat"_n, "expected"_n, request, "names");
  set_names(state.table, "team"_n, "nickname"_n, request, "teams");
  for (const json::value& entry : list_field(change.body(), "people")) {
    const json::object& person = entry.as_object();
    const Seat seat = integer_field(person, "seat", 0, seats - 1);
    seat_person(state, seat, text_field(person, "nickname"), text_field(person, "token"));
    state.table.set_switch(state.seat_node(seat), "stand_in"_n, person.contains("stand_in"));
  }
}

void configure(const Transaction& change) {
  change.require_owner();
  if (has_field(change.body(), "options")) {
    change.require_status("waiting");
  }
  apply_settings(change.state, change.body());
  restart_clock(change.state, change.input.time);
}

void join(const Transaction& change) {
  State& state = change.state;
  const std::string name = clean_name(text_field(change.body(), "name"));
  if (name.empty()) {
    throw Refusal{"bad_name", "A name cannot be empty."};
  }
  if (state.status() == "over") {
    change.require_status("waiting");
  }
  const Seat seat = has_field(change.body(), "seat") ? free_seat_field(change) : seat_for(state, name);
  const std::string nickname = distinct_name(state, name);
  seat_person(state, seat, nickname, change.input.actor);
  restart_clock(state, change.input.time);
  change.tell("joined"_n, {{"seat"_n, seat}, {"nickname"_n, nickname}});
}

void sit(const Transaction& change) {
  const Seat own = change.own_seat();
  change.require_status("waiting");
  exchange(change.state, own, free_seat_field(change));
}

void swap_seats(const Transaction& change) {
  change.require_owner();
  change.require_status("waiting");
  exchange(change.state, change.seat_field("seat"), change.seat_field("with"));
}

void name_team(const Transaction& change) {
  change.require_member();
  const int team = integer_field(change.body(), "team", 0, change.state.game.definition().teams - 1);
  set_name(change.table(), change.table().child(root, "team"_n, team), "nickname"_n,
           text_field(change.body(), "name"));
}

void release(const Transaction& change) {
  State& state = change.state;
  const Seat seat = change.managed_seat();
  world::Node emptied{{{"seat"_n, seat}}, "seat"_n};
  if (state.status() != "waiting") {
    change.require_status("playing");
    emptied.set({"occupant"_n, "bot"});
    emptied.set({"open"_n, 1});
  }
  change.tell("released"_n, {{"seat"_n, seat}, {"nickname"_n, state.seat(seat).text("nickname"_n)}});
  state.table.put(state.seat_node(seat), std::move(emptied));
  withdraw_from_vote(change, seat);
  restart_clock(state, change.input.time);
}

}  // namespace feltwork::table
