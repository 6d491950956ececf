#include "table/recording.h"

#include "arena/arena.h"
#include "table/agenda.h"
#include "table/outlook.h"

namespace feltwork::table {

State replay(Records records, const Catalog& catalog) {
  State state;
  for (const std::string& text : records) {
    try {
      const json::object record = parse_record(text);
      const Input input = input_in(record);
      Outcome outcome = advance(state, input, catalog);
      if (parse_record(record_of(state, input, outcome)) != record) {
        throw std::runtime_error{"'" + input.kind + "' no longer has the effect that was recorded"};
      }
      state = std::move(outcome.state);
    } catch (const std::exception& error) {
      throw std::runtime_error{"record " + std::to_string(state.version + 1) + ": " + error.what()};
    }
  }
  return state;
}

std::string history(Records records, world::Viewer viewer, const Catalog& catalog) {
  State state = after_record({}, parse_record(records.front()), catalog);
  Outlook outlook{state, viewer};
  return world::object_text([&](world::Writer& out) {
    outlook.write_view(out, state, no_one_present());
    out.key("steps").array([&] {
      for (const std::string& text : records.subspan(1)) {
        const json::object record = parse_record(text);
        const State before = std::exchange(state, after_record(state, record, catalog));
        out.object([&] {
          out.key("time").value(record.at("time").as_int64());
          const world::Events events = world::events_from(record.at("events"));
          outlook.write_change(out, {before, state, events, false});
        });
      }
    });
  });
}

std::string as_lines(Records records) {
  std::string lines;
  for (const std::string& record : records) {
    lines.append(record).push_back('\n');
  }
  return lines;
}

std::vector<std::string> record_bots(const Catalog& catalog, const json::object& request,
                                     std::string_view seed) {
  constexpr int most_steps = 1'000'000;
  State state;
  std::vector<std::string> records;
  std::optional<arena::Arena> arena;
  const auto take = [&](const Input& input) {
    Outcome outcome = advance(state, input, catalog);
    if (outcome.state.version == state.version) {
      return;
    }
    records.push_back(record_of(state, input, outcome));
    state = std::move(outcome.state);
    if (arena) {
      arena->show(state.game, outcome.events);
    }
  };
  Input first = creation(catalog, request, "BOTS", seed);
  first.actor = "owner";
  take(first);
  if (arena::arena_in(state.game.tree())) {
    arena.emplace(state.game, seed);
  }
  take({.kind = "start", .actor = first.actor});
  for (int steps = 0; state.in_play(); ++steps) {
    if (steps == most_steps) {
      throw std::runtime_error{"a match has not ended after a million steps"};
    }
    if (const std::optional<Due> due = next_due(state)) {
      take(input_for(*due, state));
    } else if (!arena) {
      break;
    } else {
      arena->step({.bots = world::first_seats(state.seat_count())});
      for (const rules::Action& happening : arena->take_happenings()) {
        if (state.in_play()) {
          take(arena_report(happening));
        }
      }
    }
  }
  return records;
}

}  // namespace feltwork::table
