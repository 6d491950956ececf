#include "tests/support/practice_table.h"

#include <algorithm>
#include <bit>

#include "arena/happenings.h"
#include "cli/bundled.h"

namespace feltwork::tests {

const table::Catalog& catalog() {
  static const table::Catalog games = cli::bundled_catalog(FELTWORK_SOURCE "/games");
  return games;
}

std::string refusal_of(const std::function<void()>& attempt) {
  try {
    attempt();
    return "";
  } catch (const rules::Refusal& refusal) {
    return refusal.error();
  }
}

PracticeTable::PracticeTable(const json::object& request, const std::string& seed,
                             const table::Catalog& games)
    : games_{&games} {
  table::Input first = table::creation(games, request, "TABLES", seed);
  first.actor = owner;
  take(first);
}

void PracticeTable::start_with(int people) {
  for (int nth = 0; nth < people; ++nth) {
    command(person(nth), "join", {{"name", "Player " + std::to_string(nth)}});
  }
  command(owner, "start");
}

void PracticeTable::start_with_guests(world::Seats seats) {
  for (world::Seat seat = 0; seat < state.seat_count(); ++seat) {
    if (world::includes(seats, seat)) {
      command(owner, "seat_guest", {{"seat", seat}, {"name", "Guest"}});
    }
  }
  command(owner, "start");
}

void PracticeTable::take(table::Input input) {
  input.time = time = std::max(time, input.time);
  keep(input, table::advance(state, input, *games_));
}

void PracticeTable::keep(const table::Input& input, table::Outcome outcome) {
  if (outcome.state.version != state.version) {
    records.push_back(table::record_of(state, input, outcome));
  }
  state = std::move(outcome.state);
  events = std::move(outcome.events);
}

void PracticeTable::command(const std::string& actor, const std::string& kind, json::object body) {
  take({.kind = kind, .body = std::move(body), .actor = actor});
}

void PracticeTable::act(world::Seat seat, const rules::Action& action) {
  command(person(seat), "act", {{"action", world::to_json(action, state.prompt_number())}});
}

bool PracticeTable::tick() {
  const std::optional<table::Due> due = table::next_due(state);
  if (due) {
    take(table::input_for(*due, state));
  }
  return due.has_value();
}

void PracticeTable::settle() {
  while (game().prompt() && (game().prompt()->seats & state.people()) == 0 && tick()) {
  }
}

table::Input PracticeTable::next_input(bots::Level level, rules::Generator& whim) const {
  if (game().prompt().value().asks == rules::Prompt::Asks::arena) {
    return table::arena_report(arena::imagine(game(), whim));
  }
  if ((game().prompt().value().seats & state.people()) == 0) {
    return table::input_for(table::next_due(state).value(), state);
  }
  const rules::Action action = bots::choose(game(), asked(), level, whim);
  return {.kind = "act",
          .body = {{"action", world::to_json(action, state.prompt_number())}},
          .time = time,
          .actor = person(asked())};
}

world::Seat PracticeTable::asked() const {
  return std::countr_zero(game().prompt().value().seats & state.people());
}

bool PracticeTable::told(world::Name kind) const {
  return std::ranges::count(events, kind, &world::Event::kind) > 0;
}

}  // namespace feltwork::tests
