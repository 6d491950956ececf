// How long a table's pauses are, and how long a bot seems to think.
#pragma once

#include "table/state.h"

namespace feltwork::table {

// At the normal pace.
constexpr Millis shortest_bot_pause_ms = 480;

bool is_pace(std::string_view name);

// A length at the normal pace, at this table's.
Millis paced(const State& state, Millis length);

// From the opening of the prompt to this bot's move. It depends on public facts and chance alone.
Millis bot_pause(const State& state, world::Seat seat);

}  // namespace feltwork::table
