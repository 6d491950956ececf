// Taking back a move: at once if that can harm nobody, and otherwise by everyone's consent.
#include "table/agenda.h"
#include "table/fields.h"
#include "table/study.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::NodeId;
using world::root;
using world::Seat;

namespace {

constexpr Millis vote_ms = 30'000;

void forget_move(State& state, Seat seat) {
  state.table.unset(state.seat_node(seat), "mark"_n);
  state.table.unset(state.seat_node(seat), "can_undo"_n);
  state.table.unset(state.seat_node(seat), "by_hand"_n);
  if (state.settings().count("correctable"_n, -1) == seat) {
    state.table.unset(root, "correctable"_n);
  }
}

void count_consent(const Transaction& change, Seat seat) {
  const NodeId ballot = change.state.vote().value();
  const world::Seats waiting = change.table()[ballot].integer("seats"_n) & ~world::only(seat);
  change.table().set(ballot, "seats"_n, waiting);
  if (waiting == 0) {
    close_vote(change, true);
  }
}

}  // namespace

void take_back(const Transaction& change, Seat seat) {
  State& state = change.state;
  state.game = state.game.with(state.checkpoints.at(seat));
  forget_moves(state, state.seat(seat).integer("mark"_n));
  end_free_undos(state);
  open_prompt(change);
  change.tell("undone"_n, {{"seat"_n, seat}});
}

void mark_move(const Transaction& change, Seat seat, bool told_a_secret) {
  const NodeId id = change.state.seat_node(seat);
  change.table().set(id, "mark"_n, change.state.version, world::no_one);
  change.table().set(id, "can_undo"_n, 1);
  change.table().unset(id, "by_hand"_n);
  change.table().unset(root, "correctable"_n);
  change.table().set_switch(id, "harmless"_n, !told_a_secret, world::no_one);
}

void end_free_undos(State& state) {
  if (const Seat seat = state.settings().count("correctable"_n, -1);
      seat >= 0 && !state.seat(seat).has("by_hand"_n)) {
    state.table.unset(root, "correctable"_n);
  }
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    state.table.unset(state.seat_node(seat), "harmless"_n);
  }
}

void forget_moves(State& state, Version from) {
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    if (state.seat(seat).integer("mark"_n) >= from) {
      forget_move(state, seat);
    }
  }
}

void ask_undo(const Transaction& change) {
  State& state = change.state;
  const Seat seat = change.own_seat();
  change.require_in_play();
  if (!state.checkpoints.contains(seat)) {
    throw Refusal{"nothing_to_undo", "You have no move to take back."};
  }
  if (has_fixed_deals(state) &&
      state.seat(seat).integer("mark"_n) <= state.settings().integer("last_draw"_n)) {
    throw Refusal{"not_allowed", "In a study with fixed deals, chance cannot be taken back."};
  }
  set_stand_in(change, seat, false);
  const world::Seats voters = (state.people() | change.input.present) & ~world::only(seat) & ~state.guests();
  if (voters == 0 || state.seat(seat).has("harmless"_n)) {
    take_back(change, seat);
    return;
  }
  state.table.add(root, "vote"_n, {},
                  {{"by"_n, seat}, {"seats"_n, voters}, {"deadline"_n, change.input.time + vote_ms}});
  restart_clock(state, change.input.time);
  change.tell("undo_asked"_n, {{"seat"_n, seat}});
}

void vote(const Transaction& change) {
  const Seat seat = change.own_seat();
  const bool agrees = switch_field(change.body(), "agree");
  const world::Node* ballot = change.state.vote() ? &change.table()[*change.state.vote()] : nullptr;
  const bool is_asked = ballot != nullptr && world::includes(ballot->integer("seats"_n), seat);
  const bool withdraws = ballot != nullptr && !agrees && ballot->count("by"_n) == seat;
  if (!is_asked && !withdraws) {
    throw Refusal{"no_vote", "No vote is waiting for you."};
  }
  if (agrees) {
    count_consent(change, seat);
    return;
  }
  // No means no: the same move cannot be asked about again.
  forget_move(change.state, ballot->count("by"_n));
  close_vote(change, false);
}

// A person who leaves cannot be taken to agree, so the vote lapses; it can be asked again.
void withdraw_from_vote(const Transaction& change, Seat seat) {
  if (const std::optional<NodeId> id = change.state.vote()) {
    const world::Node& ballot = change.table()[*id];
    if (ballot.count("by"_n) == seat || world::includes(ballot.integer("seats"_n), seat)) {
      close_vote(change, false);
    }
  }
}

void close_vote(const Transaction& change, bool agreed) {
  const NodeId ballot = change.state.vote().value();
  const Seat asker = change.table()[ballot].count("by"_n);
  change.table().remove(ballot);
  if (agreed) {
    take_back(change, asker);
  } else {
    restart_clock(change.state, change.input.time);
    change.tell("undo_refused"_n, {{"seat"_n, asker}});
  }
}

}  // namespace feltwork::table
