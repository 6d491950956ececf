// What goes on round the game: chat, pauses, stand-ins and the rematch.
#include <algorithm>

#include "cards/real.h"
#include "table/agenda.h"
#include "table/fields.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::NodeId;
using world::root;
using world::Seat;

namespace {

constexpr std::size_t longest_message = 300;
constexpr std::size_t messages_kept = 100;
constexpr int most_messages_in_a_burst = 20;
constexpr Millis burst_ms = 10'000;
constexpr Millis missed_after_ms = 60'000;

// Whether the table has waited long for a seat with no device. Its phone may have been the owner's too.
bool is_missed(const Transaction& change, Seat seat) {
  const State& state = change.state;
  return state.in_play() && world::includes(state.game.prompt()->seats & ~change.input.present, seat) &&
         change.input.time >= state.settings().integer("opened"_n) + missed_after_ms;
}

void set_paused(const Transaction& change, bool on) {
  change.require_status("playing");
  if (change.state.vote() && on) {
    close_vote(change, false);
  }
  if (change.state.paused() != on) {
    change.table().set_switch(root, "paused"_n, on);
    restart_clock(change.state, change.input.time);
    change.tell(on ? "paused"_n : "resumed"_n);
  }
}

}  // namespace

void chat(const Transaction& change) {
  change.require_member();
  world::Tree& table = change.table();
  const std::string text = one_line(text_field(change.body(), "message"));
  if (text.empty() || character_count(text) > longest_message) {
    throw Refusal{"malformed", "A message has from 1 to " + std::to_string(longest_message) + " characters."};
  }
  const world::Viewer seat = change.state.seat_of(change.input.actor);
  const NodeId log = table.child(root, "chat"_n);
  const auto is_own_and_recent = [&](NodeId id) {
    return table[id].count("seat"_n, -1) == seat.value_or(-1) &&
           table[id].integer("time"_n) > change.input.time - burst_ms;
  };
  if (std::ranges::count_if(table[log].children, is_own_and_recent) >= most_messages_in_a_burst) {
    throw Refusal{"too_fast", "That is too many messages at once. Wait a few seconds."};
  }
  const NodeId message = table.add(log, "message"_n, {}, {{"text"_n, text}, {"time"_n, change.input.time}});
  if (seat) {
    table.set(message, "seat"_n, *seat);
    table.set(message, "nickname"_n, std::string{change.state.seat(*seat).text("nickname"_n)});
  }
  if (table[log].children.size() > messages_kept) {
    table.remove(table[log].children.front());
  }
}

void pause(const Transaction& change) {
  change.require_owner();
  set_paused(change, true);
}

// Not the owner alone, whose phone may have died meanwhile.
void resume(const Transaction& change) {
  change.require_member();
  set_paused(change, false);
}

void set_stand_in(const Transaction& change, Seat seat, bool on) {
  State& state = change.state;
  if (state.seat(seat).has("stand_in"_n) == on) {
    return;
  }
  state.table.set_switch(state.seat_node(seat), "stand_in"_n, on);
  state.table.unset(state.seat_node(seat), "time_outs"_n);
  change.tell(on ? "stood_in"_n : "handed_back"_n, {{"seat"_n, seat}});
  if (on) {
    withdraw_from_vote(change, seat);
  }
  update_deadline(state);
}

void stand_in(const Transaction& change) {
  change.require_member();
  const Seat seat = change.seat_field("seat");
  change.require_status("playing");
  if (change.state.seat(seat).text("occupant"_n) != "person") {
    throw Refusal{"not_allowed", "A bot already has that seat."};
  }
  if (world::includes(cards::real_seats(change.state.game.tree()), seat)) {
    throw Refusal{"not_allowed",
                  "A bot cannot play real cards that it has not seen. Anyone can tap them in."};
  }
  if (!change.manages(seat) && !is_missed(change, seat)) {
    throw Refusal{"too_soon",
                  "You can put a bot in for someone else once the table has waited a minute for them."};
  }
  set_stand_in(change, seat, true);
}

void hand_back(const Transaction& change) {
  set_stand_in(change, change.own_seat(), false);
}

void link_rematch(const Transaction& change) {
  change.table().set(root, "next"_n, text_field(change.body(), "next"));
}

}  // namespace feltwork::table
