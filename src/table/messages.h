// What a client is told, built from views alone. docs/api.md describes each field.
#pragma once

#include "table/state.h"

namespace feltwork::table {

json::value to_json(world::Viewer viewer);
json::object to_json(const rules::Refusal& refusal);

// A refusal as it is. Any other error is a fault in the rules or the host, and is logged.
rules::Refusal as_refusal(std::string_view code, const std::exception& error);

int http_status(const rules::Refusal& refusal);

// /live as it is before any device connects.
world::Tree no_one_present();

json::object world_of(const State& state, const world::Tree& live, world::Viewer viewer);

// `actions`, `asides`, `refusals` and `order`. A state that the table only passes through offers no moves.
json::object guidance(const State& state, world::Viewer viewer, bool at_rest = true);

json::object view_message(const State& state, const world::Tree& live, std::string_view actor, Millis now);

// Sets `version` and, where they differ, `status`, `game`, `table` and `events`.
void write_difference(json::object& message, const State& before, const State& after,
                      const world::Events& events, world::Viewer viewer);

}  // namespace feltwork::table
