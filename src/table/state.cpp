#include "table/state.h"

#include <algorithm>

namespace feltwork::table {

using rules::Refusal;
using world::Seat;

rules::Generator State::generator_for(std::string_view purpose, Seat seat) const {
  return rules::Generator{std::string{settings().text("seed"_n)} + " " + std::string{purpose} + " " +
                          std::to_string(prompt_number()) + " " + std::to_string(seat)};
}

world::Seats State::people() const {
  world::Seats seats = 0;
  for (Seat each = 0; each < seat_count(); ++each) {
    seats |=
        seat(each).text("occupant"_n) == "person" && !seat(each).has("stand_in"_n) ? world::only(each) : 0;
  }
  return seats;
}

world::Seats State::guests() const {
  world::Seats seats = 0;
  for (Seat each = 0; each < seat_count(); ++each) {
    seats |= seat(each).has("guest"_n) ? world::only(each) : 0;
  }
  return seats;
}

std::optional<world::NodeId> State::picture_screen() const {
  const auto found =
      std::ranges::find_if(settings().children, [&](world::NodeId id) { return table[id].has("picture"_n); });
  return found != settings().children.end() ? std::optional{*found} : std::nullopt;
}

bool State::is_owner(std::string_view actor) const {
  return !actor.empty() && settings().text("owner"_n) == actor;
}

bool State::is_station(std::string_view actor) const {
  return !actor.empty() && std::ranges::count(settings().children, actor,
                                              [&](world::NodeId id) { return table[id].text("key"_n); }) > 0;
}

world::Viewer State::seat_of(std::string_view actor) const {
  for (const world::NodeId id : settings().children) {
    if (!actor.empty() && table[id].text("token"_n) == actor) {
      return table[id].count("seat"_n);
    }
  }
  return world::spectator;
}

void State::check_token(std::string_view actor) const {
  if (!actor.empty() && !is_owner(actor) && !seat_of(actor) && !is_station(actor)) {
    throw Refusal{"bad_token", "That token does not belong to this table."};
  }
}

Seat State::own_seat(std::string_view actor) const {
  require_token(actor);
  const world::Viewer own = seat_of(actor);
  if (!own) {
    throw Refusal{"seat_only", "That takes a seat's token, not the owner's."};
  }
  return *own;
}

void State::require_token(std::string_view actor) const {
  if (actor.empty()) {
    throw Refusal{"token_needed", "Send your token as 'Authorization: Bearer TOKEN'."};
  }
  check_token(actor);
}

void State::require_status(std::string_view wanted) const {
  if (status() == wanted) {
    return;
  }
  if (wanted == "over") {
    throw Refusal{"not_over", "The match is not over yet."};
  }
  if (status() == "over") {
    throw Refusal{"over", "The match is over."};
  }
  throw status() == "waiting" ? Refusal{"not_started", "The match has not started."}
                              : Refusal{"started", "The match has already started."};
}

void State::require_in_play() const {
  require_status("playing");
  if (paused()) {
    throw Refusal{"paused", "The table is paused."};
  }
  if (vote()) {
    throw Refusal{"voting", "The table is voting on an undo."};
  }
}

void keep_checkpoints(State& state, const world::Tree& game_before) {
  for (Seat seat = 0; seat < state.seat_count(); ++seat) {
    const Version mark = state.seat(seat).integer("mark"_n);
    if (mark == state.version) {
      state.checkpoints.insert_or_assign(seat, game_before);
    } else if (mark == 0) {
      state.checkpoints.erase(seat);
    }
  }
}

}  // namespace feltwork::table
