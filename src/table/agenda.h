// What a table does by itself, and when: chance, pauses, time-outs and the bots' moves.
#pragma once

#include "bots/bot.h"
#include "table/state.h"

namespace feltwork::table {

struct Due {
  enum class Task { chance, clock, bot };

  Task task = Task::clock;
  Millis time = 0;       // for a bot, the soonest that it may move
  world::Seat seat = 0;  // the bot's
};

// Nothing while the table waits for its arena, or for people with no clock running.
std::optional<Due> next_due(const State& state);

// The input that does it. For a bot this is where it thinks and settles on a time, so call it off the
// network thread.
Input input_for(const Due& due, const State& state, rules::Effort effort = {});

bots::Level bots_level(const State& state);

// Gives the open prompt its full time again, or stops the clock if nothing should be timed.
void restart_clock(State& state, Millis now);

// After a change in who is playing. It gives nobody more time.
void update_deadline(State& state);

}  // namespace feltwork::table
