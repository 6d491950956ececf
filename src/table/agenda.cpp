#include "table/agenda.h"

#include <algorithm>
#include <bit>

#include "cards/real.h"
#include "table/pace.h"

namespace feltwork::table {

using rules::Prompt;
using world::root;

namespace {

// With no person playing, the bots leave a timed prompt up for this part of its time, for spectators.
constexpr int spectators_share = 4;

// How long people have for this prompt; 0 for as long as they like. A pace never shortens it.
Millis time_allowed(const State& state) {
  const std::optional<Prompt> prompt = state.in_play() ? state.game.prompt() : std::nullopt;
  if (!prompt || prompt->is_physical || (prompt->seats & state.people()) == 0) {
    return 0;
  }
  if (prompt->timeout_ms > 0) {
    return std::max<Millis>(prompt->timeout_ms, paced(state, prompt->timeout_ms));
  }
  // Nobody else can choose a card from a real hand, and in an arena people are busy without answering.
  return (prompt->seats & cards::real_seats(state.game.tree())) != 0 ||
                 state.game.definition().has_object("arena")
             ? 0
             : state.settings().integer("timer"_n) * 1000;
}

// So that one broken move does not hold up a table.
std::optional<rules::Action> move_that_works(const State& state, world::Seat seat, rules::Generator& whim) {
  constexpr std::size_t most_tries = 20;
  rules::Actions offers = state.game.view(seat).actions(seat);
  whim.shuffle(offers);
  offers.resize(std::min(offers.size(), most_tries));
  const auto works = [&](const rules::Action& offer) {
    try {
      rules::Game game = state.game;
      rules::Generator chance = state.generator();
      game.apply_offered(seat, offer, {nullptr, &chance});
      game.check_offers();
      return true;
    } catch (const rules::Fault&) {
      return false;
    }
  };
  const auto found = std::ranges::find_if(offers, works);
  return found != offers.end() ? std::optional{*found} : std::nullopt;
}

}  // namespace

std::optional<Due> next_due(const State& state) {
  if (const std::optional<world::NodeId> vote = state.vote()) {
    return Due{Due::Task::clock, state.table[*vote].integer("deadline"_n)};
  }
  if (!state.in_play()) {
    return std::nullopt;
  }
  const Prompt prompt = state.game.prompt().value();
  const Millis opened = state.settings().integer("opened"_n);
  if (prompt.asks == Prompt::Asks::arena) {
    return std::nullopt;
  }
  if (prompt.asks != Prompt::Asks::seats) {
    return Due{prompt.asks == Prompt::Asks::chance ? Due::Task::chance : Due::Task::clock,
               opened + paced(state, prompt.timeout_ms)};
  }
  if (prompt.is_physical) {
    return std::nullopt;
  }
  // Where several seats are asked, the people answer before any bot.
  if ((prompt.seats & state.people()) == 0) {
    const Millis pause = std::max<Millis>(shortest_bot_pause_ms,
                                          state.people() == 0 ? prompt.timeout_ms / spectators_share : 0);
    return Due{Due::Task::bot, opened + paced(state, pause), std::countr_zero(prompt.seats)};
  }
  if (state.settings().has("deadline"_n)) {
    return Due{Due::Task::clock, state.settings().integer("deadline"_n)};
  }
  return std::nullopt;
}

Input input_for(const Due& due, const State& state, rules::Effort effort) {
  if (due.task != Due::Task::bot) {
    const char* kind = due.task == Due::Task::chance ? "chance" : "clock";
    return {.kind = kind, .time = due.time, .source = kind};
  }
  // A study counts the bots' moves, so that chat and devices do not change their choices.
  rules::Generator whim{std::string{state.settings().text("seed"_n)} + " bot " +
                        std::to_string(state.settings().integer("bot_moves"_n, state.version))};
  std::optional<rules::Action> safe =
      state.settings().has("fault"_n) ? move_that_works(state, due.seat, whim) : std::nullopt;
  rules::Action action =
      safe ? std::move(*safe) : bots::choose(state.game, due.seat, bots_level(state), whim, effort);
  action.ranges.clear();
  return {"bot",
          {{"seat", due.seat}, {"action", world::to_json(action, state.prompt_number())}},
          std::max(due.time, state.settings().integer("opened"_n) + bot_pause(state, due.seat)),
          "bot"};
}

bots::Level bots_level(const State& state) {
  return bots::level_from(state.settings().text("level"_n)).value();
}

void restart_clock(State& state, Millis now) {
  state.table.set(root, "opened"_n, now, world::no_one);
  update_deadline(state);
}

void update_deadline(State& state) {
  if (const Millis allowed = time_allowed(state); allowed > 0) {
    state.table.set(root, "allowed"_n, allowed);
    state.table.set(root, "deadline"_n, state.settings().integer("opened"_n) + allowed);
  } else {
    state.table.unset(root, "allowed"_n);
    state.table.unset(root, "deadline"_n);
  }
}

}  // namespace feltwork::table
