// A table with real things on it: people without phones, cameras, taught markers, and moves made for a seat.
#include <algorithm>

#include "cards/real.h"
#include "surface/marked_cards.h"
#include "table/by_hand.h"
#include "table/fields.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;
using world::NodeId;
using world::root;
using world::Seat;

namespace {

constexpr int most_stations = 16;
constexpr int most_taught = 1000;
constexpr int highest_marker = 1'000'000;

// Anyone can take it back without a vote, for as long as no person moves.
void move_for(const Transaction& change, Seat seat) {
  State& state = change.state;
  const bool is_physical = state.game.prompt() && state.game.prompt()->is_physical;
  make_move(change, seat);
  if (state.status() == "playing" && !is_physical) {
    mark_move(change, seat, true);
    state.table.set(state.seat_node(seat), "by_hand"_n, 1, world::no_one);
    state.table.set(root, "correctable"_n, seat);
  }
}

// The move before the one that was corrected, if that too was made for someone.
void find_correctable(State& state) {
  Seat latest = 0;
  for (Seat seat = 1; seat < state.seat_count(); ++seat) {
    latest = state.seat(seat).integer("mark"_n) > state.seat(latest).integer("mark"_n) ? seat : latest;
  }
  if (state.seat(latest).has("by_hand"_n)) {
    state.table.set(root, "correctable"_n, latest);
  }
}

}  // namespace

void require_at_the_table(const State& state, std::string_view actor) {
  state.require_token(actor);
  if (const world::Viewer seat = state.seat_of(actor); seat && state.seat(*seat).has("remote"_n)) {
    throw Refusal{"not_allowed", "That is for people who are at the table."};
  }
}

void hand_out_real_cards(State& state) {
  world::Tree game = state.game.tree();
  world::Seats real = 0;
  for (Seat seat = 0; cards::wants_real_cards(game) && seat < state.seat_count(); ++seat) {
    if (cards::keeps_score_only(game)) {
      state.table.unset(state.seat_node(seat), "remote"_n);
    }
    real |= state.seat(seat).text("occupant"_n) == "person" && !state.seat(seat).has("remote"_n)
                ? world::only(seat)
                : 0;
    state.table.set_switch(state.seat_node(seat), "stand_in"_n,
                           state.seat(seat).has("stand_in"_n) && !world::includes(real, seat));
  }
  cards::set_real_seats(game, real);
  state.game = state.game.with(std::move(game));
}

void set_remote(const Transaction& change) {
  change.require_member();
  change.require_status("waiting");
  const Seat seat = change.seat_field("seat");
  if (!change.manages(seat) || !change.state.seat(seat).has("token"_n)) {
    throw Refusal{"not_allowed", "That is for someone with a phone, or the owner, to say."};
  }
  change.table().set_switch(change.state.seat_node(seat), "remote"_n, switch_field(change.body(), "remote"));
}

void hide_picture(const Transaction& change) {
  change.require_owner();
  if (const std::optional<NodeId> screen = change.state.picture_screen()) {
    change.table().remove(*screen);
  }
}

void add_station(const Transaction& change) {
  change.require_owner();
  const bool shows_picture = has_field(change.body(), "picture") && switch_field(change.body(), "picture");
  if (shows_picture) {
    hide_picture(change);
  }
  if (change.table().find_child(root, "station"_n, most_stations - 1)) {
    change.table().remove(change.table().child(root, "station"_n));
  }
  const NodeId station =
      change.table().add(root, "station"_n, {}, {{"key"_n, text_field(change.body(), "key"), world::no_one}});
  change.table().set_switch(station, "picture"_n, shows_picture);
}

void drop_stations(const Transaction& change) {
  change.require_owner();
  change.table().remove_children(root, "station"_n);
}

world::Attributes meaning_field(const Transaction& change) {
  const world::Tree& game = change.state.game.tree();
  if (has_field(change.body(), "card")) {
    const std::string face = one_line(text_field(change.body(), "card"));
    if (std::ranges::count(surface::marked_cards(game), face, &surface::MarkedCard::face) == 0) {
      throw Refusal{"bad_option", "This game has no such card."};
    }
    return {{"card"_n, face}};
  }
  if (!has_field(change.body(), "piece")) {
    return {};
  }
  const NodeId piece = integer_field(change.body(), "piece", 1, world::most_nodes);
  if (game.find(piece) == nullptr || game[piece].kind != "piece"_n) {
    throw Refusal{"bad_option", "This game has no such piece."};
  }
  return {{"piece"_n, piece}};
}

void teach(const Transaction& change) {
  State& state = change.state;
  change.require_teacher();
  const int marker = integer_field(change.body(), "marker", 0, highest_marker);
  const std::vector<NodeId> children = state.settings().children;
  const auto earlier = std::ranges::find_if(
      children, [&](NodeId id) { return state.table[id].count("marker"_n, -1) == marker; });
  if (earlier != children.end()) {
    state.table.remove(*earlier);
  }
  world::Attributes meaning = meaning_field(change);
  if (meaning.empty()) {
    return;
  }
  meaning.set({"marker"_n, marker});
  if (state.table.find_child(root, "marker"_n, most_taught - 1)) {
    throw Refusal{"too_large", "A table can be taught 1,000 markers."};
  }
  state.table.add(root, "marker"_n, {}, std::move(meaning));
}

void act_by_sensor(const Transaction& change) {
  move_for(change, change.seat_field("seat"));
}

void act_by_hand(const Transaction& change) {
  require_at_the_table(change.state, change.input.actor);
  const Seat seat = change.seat_field("seat");
  const json::object& written = object_field(change.body(), "action");
  const std::optional<rules::Action> action = rules::action_from(written);
  change.require_in_play();
  if (integer_field(written, "prompt", 0, std::numeric_limits<int>::max()) != change.state.prompt_number()) {
    throw Refusal{"late", "That answers a question that is no longer open."};
  }
  const rules::Actions offers = moves_by_hand(change.state, change.state.game.view(world::spectator), seat);
  if (!action ||
      std::ranges::none_of(offers, [&](const rules::Action& offer) { return takes_up(*action, offer); })) {
    throw Refusal{"not_allowed", "That is not a move that anyone may make for that seat."};
  }
  move_for(change, seat);
}

void correct(const Transaction& change) {
  require_at_the_table(change.state, change.input.actor);
  change.require_in_play();
  const Seat seat = change.state.settings().count("correctable"_n, -1);
  if (!change.state.checkpoints.contains(seat)) {
    throw Refusal{"nothing_to_undo", "The last move was not read by a camera or made for someone."};
  }
  take_back(change, seat);
  find_correctable(change.state);
}

}  // namespace feltwork::table
