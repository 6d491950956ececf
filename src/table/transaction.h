// What the handlers of inputs share: the state that they change, and the checks that they make.
#pragma once

#include "table/advance.h"

namespace feltwork::table {

struct Transaction {
  State& state;
  const Input& input;
  world::Events& events;
  const Catalog& catalog;

  world::Tree& table() const { return state.table; }
  const json::object& body() const { return input.body; }
  void tell(world::Name kind, world::Attributes details = {}) const {
    events.push_back({kind, std::move(details)});
  }

  // Whether the sender has this seat, or is the owner.
  bool manages(world::Seat seat) const {
    return state.seat_of(input.actor) == seat || state.is_owner(input.actor);
  }

  // Each refuses unless what it names holds.
  world::Seat own_seat() const { return state.own_seat(input.actor); }
  world::Seat seat_field(std::string_view name) const;
  void require_owner() const;
  void require_teacher() const;  // the owner or a station
  void require_member() const { state.require_token(input.actor); }
  void require_status(std::string_view status) const { state.require_status(status); }
  void require_in_play() const { state.require_in_play(); }
};

// settings.cpp
void create(const Transaction& change);
void configure(const Transaction& change);
void name_team(const Transaction& change);
void set_level(State& state, std::string_view level);

// study.cpp
void set_study(const Transaction& change);

// seating.cpp
void join(const Transaction& change);
void sit(const Transaction& change);
void swap_seats(const Transaction& change);
void seat_guest(const Transaction& change);
void release(const Transaction& change);
// With no actor, a guest: someone with no phone.
void seat_person(State& state, world::Seat seat, std::string_view name, std::string_view actor);

// moves.cpp
void start(const Transaction& change);
void act(const Transaction& change);
void act_by_device(const Transaction& change);
void act_for_bot(const Transaction& change);
void answer_chance(const Transaction& change);
void ring_clock(const Transaction& change);
bool make_move(const Transaction& change, world::Seat seat);  // whether it drew on chance or a secret
// Changes the game, then brings the table into step with where it now rests. Gives the same.
bool move_game(const Transaction& change,
               const std::function<void(rules::Game&, rules::Surroundings&)>& move);
void note_fault(const Transaction& change);
void open_prompt(const Transaction& change);

// company.cpp
void chat(const Transaction& change);
void pause(const Transaction& change);
void resume(const Transaction& change);
void stand_in(const Transaction& change);
void hand_back(const Transaction& change);
void link_rematch(const Transaction& change);
void set_stand_in(const Transaction& change, world::Seat seat, bool on);

// bodies.cpp
void hear_arena(const Transaction& change);
void place_body(const Transaction& change);
void remove_body(const Transaction& change);

// mat.cpp
void set_mat(const Transaction& change);
void set_own_mat(const Transaction& change);

// real_cards.cpp
void hand_out_real_cards(State& state);
void set_remote(const Transaction& change);
void add_station(const Transaction& change);
void drop_stations(const Transaction& change);
void hide_picture(const Transaction& change);
void teach(const Transaction& change);
world::Attributes meaning_field(const Transaction& change);  // its `card` or `piece`, if either
void act_by_sensor(const Transaction& change);
void act_by_hand(const Transaction& change);
void correct(const Transaction& change);

// devices/admissions.cpp
void admit_device(const Transaction& change);
void refuse_device(const Transaction& change);
void assign_device(const Transaction& change);
void trust_device(const Transaction& change);
void name_port(const Transaction& change);
void bind_tag(const Transaction& change);
void learn_gesture(const Transaction& change);
void learn_from_device(const Transaction& change);
void forget_gesture(const Transaction& change);

// editions.cpp
void offer_rules(const Transaction& change);
void accept_rules(const Transaction& change);
void decline_rules(const Transaction& change);
void take_up_coming_rules(const Transaction& change);

// undo.cpp
void ask_undo(const Transaction& change);
void vote(const Transaction& change);
void take_back(const Transaction& change, world::Seat seat);
void close_vote(const Transaction& change, bool agreed);
void withdraw_from_vote(const Transaction& change, world::Seat seat);
void mark_move(const Transaction& change, world::Seat seat, bool told_a_secret);
void end_free_undos(State& state);
void forget_moves(State& state, Version from);

}  // namespace feltwork::table
