// What a table does by itself, and when: chance, pauses, time-outs and the bots' moves.
#pragma once

#include "table/state.h"

namespace feltwork::table {

struct Due {
  enum class Task { chance, clock, bot };

  Task task = Task::clock;
  Millis time = 0;
  world::Seat seat = 0;  // the bot's
};

// Nothing while the table waits for its arena, or for people with no clock running.
std::optional<Due> next_due(const State& state);

// The input that does it. For a bot this is where it thinks, so call it off the network thread.
Input input_for(const Due& due, const State& state);

// Gives the open prompt its full time again, or stops the clock if nothing should be timed.
void restart_clock(State& state, Millis now);

// After a change in who is playing. It gives nobody more time.
void update_deadline(State& state);

bool is_pace(std::string_view name);

}  // namespace feltwork::table
