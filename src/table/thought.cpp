#include "table/thought.h"

#include <spdlog/spdlog.h>

#include <array>

#include "table/advance.h"
#include "table/study.h"

namespace feltwork::table {
namespace {

// A search has this long even if its pause is shorter, or is over.
constexpr Millis least_search_ms = 150;

// For a search to finish the step that it is on when its deadline passes.
constexpr Millis margin_ms = 30;

constexpr std::array grounds{"prompt", "opened", "pace", "level", "fault"};

Input move_of(const State& state, const Due& due, rules::Effort effort) {
  try {
    return input_for(due, state, effort);
  } catch (const rules::Fault& fault) {
    return fault_report(fault, due.time);
  } catch (const std::exception& error) {
    spdlog::error("table {}: a bot failed: {}", state.settings().text("code"_n), error.what());
    return {.kind = "bot", .source = "bot"};
  }
}

}  // namespace

bool Thought::holds(const State& state, const Due& due) const {
  const auto is_unchanged = [&](const char* ground) {
    const world::Name name{ground};
    return about.settings().written(name) == state.settings().written(name);
  };
  return due.task == Due::Task::bot && due.seat == seat && about.people() == state.people() &&
         std::ranges::all_of(grounds, is_unchanged) && about.game.tree() == state.game.tree();
}

void think(Loop& loop, const State& state, const Due& due, std::function<void(Thought)> done) {
  const bool searches = bots_level(state) >= bots::Level::medium;
  const Millis searched_by = std::max(due.time, now() + least_search_ms);
  // A search ends early if there is only one move, so no player may see when it ends.
  const Millis soonest = searches && state.people() != 0 ? searched_by : 0;
  Search search = [&loop, state = state, due, soonest, done = std::move(done)](rules::Effort effort) {
    Thought thought{state, due.seat, move_of(state, due, effort)};
    thought.move.time = std::max(thought.move.time, soonest);
    loop.post([done, thought = std::move(thought)]() mutable { done(std::move(thought)); });
  };
  if (!searches) {
    loop.work([search = std::move(search)] { search({}); });
  } else if (study_of(state) != nullptr) {
    // Its matches are compared, so its bots must not play by how busy the host is.
    loop.search_fully([search = std::move(search)] { search({}); });
  } else {
    loop.search(searched_by - margin_ms, std::move(search));
  }
}

}  // namespace feltwork::table
