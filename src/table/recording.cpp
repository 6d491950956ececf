#include "table/recording.h"

#include <boost/json/serialize.hpp>

#include "table/agenda.h"
#include "table/messages.h"
#include "table/record.h"

namespace feltwork::table {

State replay(Records records, const Catalog& catalog) {
  State state;
  for (const std::string& text : records) {
    try {
      const json::object record = parse_record(text);
      const Input input = input_in(record);
      Outcome outcome = advance(state, input, catalog);
      if (record_of(state, input, outcome) != record) {
        throw std::runtime_error{"'" + input.kind + "' no longer has the effect that was recorded"};
      }
      state = std::move(outcome.state);
    } catch (const std::exception& error) {
      throw std::runtime_error{"record " + std::to_string(state.version + 1) + ": " + error.what()};
    }
  }
  return state;
}

json::object history(Records records, world::Viewer viewer, const Catalog& catalog) {
  State state = after_record({}, parse_record(records.front()), catalog);
  json::object told{{"seat", to_json(viewer)}, {"world", world_of(state, no_one_present(), viewer)}};
  json::value order = told["order"] = guidance(state, viewer, false).at("order");
  json::array steps;
  for (const std::string& text : records.subspan(1)) {
    const json::object record = parse_record(text);
    State next = after_record(state, record, catalog);
    json::object step{{"time", record.at("time")},
                      {"game", json::array{}},
                      {"table", json::array{}},
                      {"events", json::array{}}};
    write_difference(step, state, next, world::events_from(record.at("events")), viewer);
    if (json::value sorted = guidance(next, viewer, false).at("order"); sorted != order) {
      step["order"] = order = std::move(sorted);
    }
    steps.emplace_back(std::move(step));
    state = std::move(next);
  }
  told["steps"] = std::move(steps);
  return told;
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
  State state;
  std::vector<std::string> records;
  const auto take = [&](const Input& input) {
    Outcome outcome = advance(state, input, catalog);
    records.push_back(json::serialize(record_of(state, input, outcome)));
    state = std::move(outcome.state);
  };
  Input first = creation(catalog, request, "BOTS", seed);
  first.actor = "owner";
  take(first);
  take({.kind = "start", .actor = first.actor});
  while (const std::optional<Due> due = next_due(state)) {
    take(input_for(*due, state));
  }
  return records;
}

}  // namespace feltwork::table
