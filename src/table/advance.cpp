#include "table/advance.h"

#include <algorithm>
#include <array>

#include "table/agenda.h"
#include "table/drawings.h"
#include "table/fields.h"
#include "table/transaction.h"

namespace feltwork::table {

using rules::Refusal;

namespace {

struct Handler {
  std::string_view kind;
  void (*handle)(const Transaction&);
  std::string_view fields;  // those that a client may send
  bool is_command = true;
};

// After a restart, a clock that ran out while nobody could move starts again.
void wake(const Transaction& change) {
  restart_clock(change.state, change.input.time);
}

constexpr std::array handlers{
    Handler{"act", act, "action", false},
    Handler{"add_station", add_station, "picture", false},
    Handler{"arena", hear_arena, "", false},
    Handler{"sensor", act_by_sensor, "", false},
    Handler{"bot", act_for_bot, "", false},
    Handler{"chance", answer_chance, "", false},
    Handler{"clock", ring_clock, "", false},
    Handler{"create", create, "", false},
    Handler{"device", act_by_device, "", false},
    Handler{"drawing", lay_drawing, "", false},
    Handler{"example", learn_from_device, "", false},
    Handler{"fault", note_fault, "", false},
    Handler{"offer_rules", offer_rules, "", false},
    Handler{"own_mat", set_own_mat, "", false},
    Handler{"join", join, "name seat", false},
    Handler{"wake", wake, "", false},
    Handler{"accept_rules", accept_rules, "edition"},
    Handler{"act_for", act_by_hand, "seat action"},
    Handler{"admit_device", admit_device, "device seat"},
    Handler{"assign_device", assign_device, "device seat"},
    Handler{"bind_tag", bind_tag, "tag card piece"},
    Handler{"chat", chat, "message"},
    Handler{"configure", configure, "options pace timer level hints"},
    Handler{"decline_rules", decline_rules, "edition"},
    Handler{"correct", correct},
    Handler{"drop_stations", drop_stations},
    Handler{"flip", flip_shape, "shape"},
    Handler{"forget_gesture", forget_gesture, "gesture device"},
    Handler{"hand_back", hand_back},
    Handler{"hide_picture", hide_picture},
    Handler{"learn_gesture", learn_gesture, "gesture hz samples"},
    Handler{"mark", mark_page, "as shape x y"},
    Handler{"name_port", name_port, "device port name"},
    Handler{"name_team", name_team, "team name"},
    Handler{"pause", pause},
    Handler{"place", place_body, "body model x y angle width depth height marker"},
    Handler{"refuse_device", refuse_device, "device"},
    Handler{"release", release, "seat"},
    Handler{"rematch", link_rematch},
    Handler{"remove", remove_body, "body"},
    Handler{"resume", resume},
    Handler{"seat_guest", seat_guest, "seat name"},
    Handler{"set_mat", set_mat, "design width"},
    Handler{"set_remote", set_remote, "seat remote"},
    Handler{"set_study", set_study, "deals devices views level"},
    Handler{"sit", sit, "seat"},
    Handler{"stand_in", stand_in, "seat"},
    Handler{"start", start},
    Handler{"swap", swap_seats, "seat with"},
    Handler{"teach", teach, "marker card piece"},
    Handler{"trust_device", trust_device, "device trusted"},
    Handler{"undo", ask_undo},
    Handler{"vote", vote, "agree"},
};

}  // namespace

Outcome advance(const State& state, const Input& input, const Catalog& catalog) {
  const auto* handler = std::ranges::find(handlers, input.kind, &Handler::kind);
  if (handler == handlers.end() || (state.version == 0) != (handler->handle == create)) {
    throw Refusal{"malformed", "A table cannot take '" + input.kind + "' here."};
  }
  Outcome outcome{state};
  ++outcome.state.version;
  const Transaction change{outcome.state, input, outcome.events, catalog};
  handler->handle(change);
  take_up_coming_rules(change);
  keep_checkpoints(outcome.state, state.game.tree());
  return outcome;
}

Input client_input(std::string_view kind, const json::object& body, std::string actor) {
  const auto* handler = std::ranges::find(handlers, kind, &Handler::kind);
  return {.kind = std::string{kind},
          .body = only_fields(body, handler != handlers.end() ? handler->fields : ""),
          .actor = std::move(actor)};
}

bool is_command(std::string_view kind) {
  const auto* handler = std::ranges::find(handlers, kind, &Handler::kind);
  return handler != handlers.end() && handler->is_command;
}

world::Seat Transaction::seat_field(std::string_view name) const {
  return integer_field(body(), name, 0, state.seat_count() - 1);
}

void Transaction::require_owner() const {
  require_member();
  if (!state.is_owner(input.actor)) {
    throw Refusal{"owner_only", "Only the table's owner can do that."};
  }
}

void Transaction::require_teacher() const {
  if (!state.is_station(input.actor)) {
    require_owner();
  }
}

}  // namespace feltwork::table
