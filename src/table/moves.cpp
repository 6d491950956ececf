// The inputs that move the game: people's and bots' actions, chance and the clock.
#include "table/agenda.h"
#include "table/fields.h"
#include "table/transaction.h"
#include "world/view.h"

namespace feltwork::table {

using rules::Prompt;
using rules::Refusal;
using world::root;
using world::Seat;

namespace {

constexpr int time_outs_before_a_stand_in = 2;

// Runs a change to the game, then brings the table into step with where the game now rests.
void move_game(const Transaction& change, const auto& move) {
  State& state = change.state;
  const std::optional<Prompt> before = state.game.prompt();
  move(state.game);
  end_free_undos(state);
  if (state.game.result()) {
    state.table.set(root, "status"_n, "over");
    state.table.show(root, "seed"_n, world::everyone);
    forget_moves(state, 0);
    restart_clock(state, change.input.time);
    change.tell("over"_n);
  } else if (!before || before->serial != state.game.prompt()->serial) {
    open_prompt(change);
  }
}

rules::Action action_field(const json::object& written) {
  text_field(written, "verb");
  std::optional<rules::Action> action = rules::action_from(written);
  if (!action) {
    throw Refusal{"illegal_action", "That is not a move in this game."};
  }
  return std::move(*action);
}

void make_move(const Transaction& change, Seat seat) {
  const json::object& written = object_field(change.body(), "action");
  const int prompt = integer_field(written, "prompt", 0, std::numeric_limits<int>::max());
  change.require_in_play();
  if (prompt != change.state.prompt_number()) {
    throw Refusal{"late", "That answers a question that is no longer open."};
  }
  move_game(change, [&](rules::Game& game) { game.apply(seat, action_field(written), &change.events); });
}

void count_time_out(const Transaction& change, Seat seat) {
  const int count = change.state.seat(seat).count("time_outs"_n) + 1;
  change.table().set(change.state.seat_node(seat), "time_outs"_n, count, world::no_one);
  change.tell("timed_out"_n, {{"seat"_n, seat}});
  if (count >= time_outs_before_a_stand_in) {
    set_stand_in(change, seat, true);
  }
}

// The prompt's own time-out answers for every seat; the turn timer only for the people who let it run.
void time_out(const Transaction& change, const Prompt& prompt) {
  State& state = change.state;
  const world::Seats late = prompt.timeout_ms > 0 ? prompt.seats : prompt.seats & state.people();
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    const std::optional<Prompt> open = state.game.prompt();
    if (!world::includes(late, seat) || !open || open->serial != prompt.serial) {
      continue;
    }
    if (prompt.timeout_ms == 0) {
      count_time_out(change, seat);
    }
    move_game(change, [&](rules::Game& game) {
      game.apply(seat, game.view(seat).default_action(seat), &change.events);
    });
  }
  restart_clock(state, change.input.time);
}

}  // namespace

void open_prompt(const Transaction& change) {
  change.table().set(root, "prompt"_n, change.state.prompt_number() + 1);
  restart_clock(change.state, change.input.time);
}

void start(const Transaction& change) {
  State& state = change.state;
  change.require_owner();
  change.require_status("waiting");
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    if (const world::NodeId id = state.seat_node(seat); !state.table[id].has("occupant"_n)) {
      state.table.set(id, "occupant"_n, "bot");
      // Someone who is expected may arrive late, and takes over from the bot.
      state.table.set_switch(id, "open"_n, state.table[id].has("expected"_n));
    }
  }
  state.table.set(root, "status"_n, "playing");
  change.tell("started"_n);
  move_game(change, [&](rules::Game& game) { game.start(&change.events); });
}

void act(const Transaction& change) {
  State& state = change.state;
  const Seat seat = change.own_seat();
  const world::Tree before = state.game.tree();
  state.table.unset(state.seat_node(seat), "time_outs"_n);
  set_stand_in(change, seat, false);
  make_move(change, seat);
  if (state.status() == "playing") {
    mark_move(change, seat, world::tells_a_secret(before, state.game.tree(), change.events));
  }
}

void act_for_bot(const Transaction& change) {
  const Seat seat = change.seat_field("seat");
  if (world::includes(change.state.people(), seat)) {
    throw Refusal{"not_allowed", "A person has that seat."};
  }
  make_move(change, seat);
}

// Real dice and cards give the `action`; otherwise the table's generator does.
void answer_chance(const Transaction& change) {
  State& state = change.state;
  change.require_in_play();
  rules::Generator generator{state.settings().text("seed"_n),
                             static_cast<std::uint64_t>(state.settings().integer("drawn"_n))};
  const bool given = has_field(change.body(), "action");
  const rules::Action answer =
      given ? action_field(object_field(change.body(), "action")) : state.game.draw(generator);
  state.table.set(root, "drawn"_n, generator.position(), world::no_one);
  move_game(change, [&](rules::Game& game) { game.apply_chance(answer, &change.events); });
}

void ring_clock(const Transaction& change) {
  if (change.state.vote()) {
    close_vote(change, false);
    return;
  }
  change.require_in_play();
  const Prompt prompt = change.state.game.prompt().value();
  if (prompt.asks == Prompt::Asks::clock) {
    move_game(change, [&](rules::Game& game) { game.end_pause(&change.events); });
  } else {
    time_out(change, prompt);
  }
}

}  // namespace feltwork::table
