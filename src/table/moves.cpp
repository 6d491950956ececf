// The inputs that move the game: people's and bots' actions, chance and the clock.
#include <boost/json/value_to.hpp>

#include "cards/real.h"
#include "table/agenda.h"
#include "table/fields.h"
#include "table/study.h"
#include "table/transaction.h"
#include "world/view.h"

namespace feltwork::table {

using rules::Prompt;
using rules::Refusal;
using world::root;
using world::Seat;

namespace {

constexpr int time_outs_before_a_stand_in = 2;
constexpr int most_moves_by_default = 16;  // at one time-out, for a seat that is asked again

rules::Action action_field(const json::object& written) {
  text_field(written, "verb");
  std::optional<rules::Action> action = rules::action_from(written);
  if (!action) {
    throw Refusal{"illegal_action", "That is not a move in this game."};
  }
  return std::move(*action);
}

void count_time_out(const Transaction& change, Seat seat) {
  const int count = change.state.seat(seat).count("time_outs"_n) + 1;
  change.table().set(change.state.seat_node(seat), "time_outs"_n, count, world::no_one);
  change.tell("timed_out"_n, {{"seat"_n, seat}});
  if (count >= time_outs_before_a_stand_in) {
    set_stand_in(change, seat, true);
  }
}

// A clock answers for the people who let it run out. The bots, who have waited for them, then choose freely.
void time_out(const Transaction& change, const Prompt& prompt) {
  State& state = change.state;
  const world::Seats late = prompt.seats & state.people();
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    const auto is_waited_for = [&] {
      const std::optional<Prompt> open = state.game.prompt();
      return open && open->serial == prompt.serial && world::includes(late & open->seats, seat);
    };
    if (is_waited_for() && prompt.timeout_ms == 0) {
      count_time_out(change, seat);
    }
    for (int made = 0; made < most_moves_by_default && is_waited_for(); ++made) {
      move_game(change, [&](rules::Game& game, const auto& around) {
        game.apply(seat, game.view(seat).default_action(seat), around);
      });
    }
  }
  restart_clock(state, change.input.time);
}

void act_as(const Transaction& change, Seat seat) {
  State& state = change.state;
  if (state.game.prompt() && state.game.prompt()->is_physical) {
    throw Refusal{"not_your_turn", "Real cards are being scanned."};
  }
  const world::Tree before = state.game.tree();
  state.table.unset(state.seat_node(seat), "time_outs"_n);
  set_stand_in(change, seat, false);
  const bool was_uncertain = make_move(change, seat);
  if (state.status() == "playing") {
    mark_move(change, seat, was_uncertain || world::tells_a_secret(before, state.game.tree(), change.events));
  }
}

}  // namespace

bool move_game(const Transaction& change,
               const std::function<void(rules::Game&, rules::Surroundings&)>& move) {
  State& state = change.state;
  const std::optional<Prompt> before = state.game.prompt();
  rules::Generator generator = state.generator();
  const std::uint64_t drawn = generator.position();
  bool used_a_secret = false;
  rules::Surroundings around{&change.events, &generator};
  around.used_a_secret = &used_a_secret;
  move(state.game, around);
  state.game.check_offers();
  if (generator.position() != drawn) {
    state.table.set(root, "drawn"_n, generator.position(), world::no_one);
    if (has_fixed_deals(state)) {
      state.table.set(root, "last_draw"_n, state.version, world::no_one);
    }
  }
  state.table.unset(root, "fault"_n);
  end_free_undos(state);
  if (state.game.result()) {
    state.table.set(root, "status"_n, "over");
    state.table.show(root, "seed"_n, has_fixed_deals(state) ? world::no_one : world::everyone);
    forget_moves(state, 0);
    restart_clock(state, change.input.time);
    change.tell("over"_n);
  } else if (!before || before->serial != state.game.prompt()->serial) {
    open_prompt(change);
  }
  return used_a_secret || generator.position() != drawn;
}

bool make_move(const Transaction& change, Seat seat) {
  const json::object& written = object_field(change.body(), "action");
  const int prompt = integer_field(written, "prompt", 0, std::numeric_limits<int>::max());
  change.require_in_play();
  if (prompt != change.state.prompt_number()) {
    throw Refusal{"late", "That answers a question that is no longer open."};
  }
  auto thrown = has_field(change.body(), "pips") ? json::value_to<rules::Thrown>(change.body().at("pips"))
                                                 : rules::Thrown{};
  return move_game(change, [&](rules::Game& game, rules::Surroundings& around) {
    around.thrown = &thrown;
    game.apply(seat, action_field(written), around);
  });
}

void open_prompt(const Transaction& change) {
  change.table().set(root, "prompt"_n, change.state.prompt_number() + 1);
  restart_clock(change.state, change.input.time);
}

void start(const Transaction& change) {
  State& state = change.state;
  change.require_owner();
  change.require_status("waiting");
  if (state.guests() != 0 && !cards::wants_real_cards(state.game.tree())) {
    throw Refusal{"not_allowed", "Someone with no phone can play only with real cards."};
  }
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    const world::NodeId id = state.seat_node(seat);
    if (!state.table[id].has("occupant"_n) && cards::keeps_score_only(state.game.tree())) {
      seat_person(state, seat, std::string{state.table[id].text("expected"_n)}, "");
    } else if (!state.table[id].has("occupant"_n)) {
      state.table.set(id, "occupant"_n, "bot");
      // Someone who is expected may arrive late, and takes over from the bot. At a page, anyone may.
      state.table.set_switch(id, "open"_n,
                             state.table[id].has("expected"_n) || state.game.definition().has_object("page"));
    }
  }
  hand_out_real_cards(state);
  state.table.set(root, "status"_n, "playing");
  change.tell("started"_n);
  move_game(change, [](rules::Game& game, const auto& around) { game.start(around); });
}

void act(const Transaction& change) {
  act_as(change, change.own_seat());
}

// Anyone may correct it while its player could take it back freely, and so never to roll again.
void act_by_device(const Transaction& change) {
  const Seat seat = change.seat_field("seat");
  act_as(change, seat);
  if (change.state.seat(seat).has("harmless"_n)) {
    change.table().set(root, "correctable"_n, seat);
  }
}

void act_for_bot(const Transaction& change) {
  const Seat seat = change.seat_field("seat");
  if (world::includes(change.state.people(), seat)) {
    throw Refusal{"not_allowed", "A person has that seat."};
  }
  make_move(change, seat);
  if (const world::Node& settings = change.state.settings(); settings.has("bot_moves"_n)) {
    change.table().set(root, "bot_moves"_n, settings.integer("bot_moves"_n) + 1, world::no_one);
  }
}

// Real dice and cards give the `action`; otherwise the table's generator does.
void answer_chance(const Transaction& change) {
  change.require_in_play();
  move_game(change, [&](rules::Game& game, const rules::Surroundings& around) {
    const bool given = has_field(change.body(), "action");
    game.apply_chance(given ? action_field(object_field(change.body(), "action")) : game.draw(*around.chance),
                      around);
  });
}

void note_fault(const Transaction& change) {
  if (const std::string_view message = text_field(change.body(), "message");
      change.state.settings().text("fault"_n) != message) {
    change.table().set(root, "fault"_n, message);
    change.tell("rule_failed"_n, {{"message"_n, message}});
  }
}

Input fault_report(const rules::Fault& fault, Millis time) {
  return {"fault", {{"message", fault.what()}}, time, "host"};
}

void ring_clock(const Transaction& change) {
  if (change.state.vote()) {
    close_vote(change, false);
    return;
  }
  change.require_in_play();
  const Prompt prompt = change.state.game.prompt().value();
  if (prompt.asks == Prompt::Asks::clock) {
    move_game(change, [](rules::Game& game, const auto& around) { game.end_pause(around); });
  } else {
    time_out(change, prompt);
  }
}

}  // namespace feltwork::table
