// Who sits where.
#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "cards/real.h"
#include "table/agenda.h"
#include "table/fields.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::NodeId;
using world::Seat;

namespace {

bool is_free(const world::Node& seat) {
  return !seat.has("occupant"_n) || seat.has("open"_n);
}

// The seat kept for this name, or else the first that is kept for nobody, or else the first.
Seat seat_for(const State& state, const std::string& name) {
  std::optional<Seat> best;
  int best_claim = -1;
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    const std::string_view expected = state.seat(seat).text("expected"_n);
    const int claim = boost::iequals(expected, name) ? 2 : expected.empty() ? 1 : 0;
    if (state.seat(seat).has("guest"_n) && boost::iequals(state.seat(seat).text("nickname"_n), name)) {
      return seat;
    }
    if (is_free(state.seat(seat)) && claim > best_claim) {
      best = seat;
      best_claim = claim;
    }
  }
  if (!best) {
    throw Refusal{"table_full", "Every seat is taken. The owner can offer you one."};
  }
  return *best;
}

Seat free_seat_field(const Transaction& change) {
  const Seat seat = change.seat_field("seat");
  if (!is_free(change.state.seat(seat))) {
    throw Refusal{"seat_taken", "That seat is taken."};
  }
  return seat;
}

// A second Maria becomes "Maria 2".
std::string distinct_name(const State& state, const std::string& name) {
  const auto is_taken = [&](const std::string& tried) {
    return std::ranges::any_of(state.settings().children, [&](NodeId id) {
      return state.table[id].kind == "seat"_n && boost::iequals(state.table[id].text("nickname"_n), tried);
    });
  };
  std::string tried = name;
  for (int number = 2; is_taken(tried); ++number) {
    tried.assign(name).append(" ").append(std::to_string(number));
  }
  return tried;
}

void exchange(State& state, Seat one, Seat other) {
  const world::Node first = state.seat(one);
  const world::Node second = state.seat(other);
  for (const auto& [seat, node] : {std::pair{one, second}, std::pair{other, first}}) {
    const NodeId id = state.seat_node(seat);
    state.table.put(id, node);
    state.table.set(id, "seat"_n, seat);
  }
}

}  // namespace

void seat_person(State& state, Seat seat, std::string_view name, std::string_view actor) {
  const NodeId id = state.seat_node(seat);
  state.table.set(id, "occupant"_n, "person");
  state.table.set(id, "nickname"_n, name);
  state.table.set_switch(id, "guest"_n, actor.empty());
  if (!actor.empty()) {
    state.table.set(id, "token"_n, actor, world::no_one);
  }
  state.table.unset(id, "open"_n);
  state.table.unset(id, "expected"_n);
}

void join(const Transaction& change) {
  State& state = change.state;
  const std::string name = clean_name(text_field(change.body(), "name"));
  if (name.empty()) {
    throw Refusal{"bad_name", "A name cannot be empty."};
  }
  if (state.status() == "over") {
    change.require_status("waiting");
  }
  const Seat seat = has_field(change.body(), "seat") ? free_seat_field(change) : seat_for(state, name);
  state.table.unset(state.seat_node(seat), "nickname"_n);
  const std::string nickname = distinct_name(state, name);
  seat_person(state, seat, nickname, change.input.actor);
  update_deadline(state);
  change.tell("joined"_n, {{"seat"_n, seat}, {"nickname"_n, nickname}});
}

void seat_guest(const Transaction& change) {
  change.require_owner();
  change.require_status("waiting");
  const Seat seat = change.state.seat(change.seat_field("seat")).has("guest"_n) ? change.seat_field("seat")
                                                                                : free_seat_field(change);
  const std::string name = clean_name(text_field(change.body(), "name"));
  if (name.empty()) {
    throw Refusal{"bad_name", "A name cannot be empty."};
  }
  change.table().unset(change.state.seat_node(seat), "nickname"_n);
  seat_person(change.state, seat, distinct_name(change.state, name), "");
}

void sit(const Transaction& change) {
  const Seat own = change.own_seat();
  change.require_status("waiting");
  exchange(change.state, own, free_seat_field(change));
}

void swap_seats(const Transaction& change) {
  change.require_owner();
  change.require_status("waiting");
  exchange(change.state, change.seat_field("seat"), change.seat_field("with"));
}

void release(const Transaction& change) {
  State& state = change.state;
  change.require_member();
  const Seat seat = change.seat_field("seat");
  if (!change.manages(seat)) {
    change.require_owner();
  }
  world::Node emptied{{{"seat"_n, seat}}, "seat"_n};
  if (state.status() != "waiting") {
    change.require_status("playing");
    // A real hand stays with whoever picks it up, since no bot can see it.
    const bool is_real = world::includes(cards::real_seats(state.game.tree()), seat);
    emptied.set({"occupant"_n, is_real ? "person" : "bot"});
    if (is_real) {
      emptied.set({"guest"_n, 1});
    }
    emptied.set({"open"_n, 1});
  }
  change.tell("released"_n, {{"seat"_n, seat}, {"nickname"_n, state.seat(seat).text("nickname"_n)}});
  state.table.put(state.seat_node(seat), std::move(emptied));
  withdraw_from_vote(change, seat);
  update_deadline(state);
}

}  // namespace feltwork::table
