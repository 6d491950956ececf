// A table's house rules, pace, timer, bots, hints and names, as it is made and afterwards.
#include "bots/bot.h"
#include "rules/setup.h"
#include "table/agenda.h"
#include "table/fields.h"
#include "table/pace.h"
#include "table/study.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::NodeId;
using world::root;
using world::Seat;

namespace {

constexpr int shortest_timer_s = 10;
constexpr int longest_timer_s = 600;
constexpr std::array hidden_equipment{"jpeg", "key", "trace", "trusted_by"};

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
    set_level(state, text_field(request, "level"));
  }
  if (has_field(request, "hints")) {
    state.table.set_switch(root, "hints"_n, switch_field(request, "hints"));
  }
  if (has_field(request, "timer")) {
    const bool none = request.at("timer") == 0;
    state.table.set(root, "timer"_n,
                    none ? 0 : integer_field(request, "timer", shortest_timer_s, longest_timer_s));
  }
}

world::Tree empty_table(const Input& input, const rules::Definition& definition, int seats) {
  world::Tree table{"table"_n};
  table.set(root, "code"_n, text_field(input.body, "code"));
  table.set(root, "game"_n, definition.id);
  table.set(root, "edition"_n, definition.edition);
  table.set(root, "status"_n, "waiting");
  table.set(root, "pace"_n, "instant");
  table.set(root, "level"_n, "easy");
  table.set(root, "timer"_n, 0);
  table.set(root, "prompt"_n, 0);
  table.set(root, "created"_n, input.time);
  if (has_field(input.body, "earlier")) {
    table.set(root, "earlier"_n, text_field(input.body, "earlier"));
  }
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

void set_level(State& state, std::string_view level) {
  if (!bots::level_from(level)) {
    throw Refusal{"bad_option", "'level' must be random, beginner, easy, medium or strong."};
  }
  if (const world::Node* study = study_of(state);
      study != nullptr && study->has("level"_n) && study->text("level"_n) != level) {
    throw Refusal{"not_allowed", "The bots' level is one of the study's terms."};
  }
  state.table.set(root, "level"_n, level);
}

void create(const Transaction& change) {
  State& state = change.state;
  const json::object& request = object_field(change.body(), "request");
  const rules::SharedDefinition definition = change.catalog.definition_from(change.body().at("definition"));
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
    const auto text = [&](const char* name) {
      return has_field(person, name) ? text_field(person, name) : "";
    };
    seat_person(state, seat, text("nickname"), text("token"));
    state.table.set_switch(state.seat_node(seat), "remote"_n, person.contains("remote"));
    state.table.set_switch(state.seat_node(seat), "stand_in"_n, person.contains("stand_in"));
  }
  for (const json::value& entry :
       has_field(change.body(), "equipment") ? list_field(change.body(), "equipment") : json::array{}) {
    const NodeId id = state.table.add(root, world::Name{entry.at(0).as_string()});
    for (const auto& [name, value] : entry.at(1).as_object()) {
      state.table.set(
          id, world::Name{name}, world::value_from(value),
          std::ranges::count(hidden_equipment, std::string_view{name}) > 0 ? world::no_one : world::everyone);
    }
  }
}

void configure(const Transaction& change) {
  State& state = change.state;
  change.require_owner();
  if (has_field(change.body(), "options")) {
    change.require_status("waiting");
  }
  const std::int64_t timer = state.settings().integer("timer"_n);
  const bool had_hints = state.settings().has("hints"_n);
  apply_settings(state, change.body());
  // So that an owner cannot take one unnoticed.
  if (state.status() == "playing" && state.settings().has("hints"_n) != had_hints) {
    change.tell(had_hints ? "hints_off"_n : "hints_on"_n);
  }
  if (state.settings().integer("timer"_n) != timer) {
    restart_clock(state, change.input.time);
  }
}

void name_team(const Transaction& change) {
  change.require_member();
  const int team = integer_field(change.body(), "team", 0, change.state.game.definition().teams - 1);
  set_name(change.table(), change.table().child(root, "team"_n, team), "nickname"_n,
           text_field(change.body(), "name"));
}

}  // namespace feltwork::table
