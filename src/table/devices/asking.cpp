#include "table/devices/asking.h"

#include <boost/json/value_from.hpp>

#include "cards/real.h"
#include "rules/moves.h"
#include "world/view.h"

namespace feltwork::table {

using rules::Action;
using rules::Actions;
using world::Seat;

namespace {

// Whether a spectator could work out the offers of this verb too. Those of a step in C++ are judged by their
// cards alone.
bool is_offered_openly(const rules::Game& seen_by_all, Seat seat, world::Name verb) {
  const rules::FlowNode& node = *seen_by_all.resting_node();
  try {
    for (const std::vector<rules::Move>* moves : {&node.moves, &node.aside_moves}) {
      if (const auto move = std::ranges::find(*moves, verb, &rules::Move::verb); move != moves->end()) {
        rules::offers({seen_by_all.definition(), seen_by_all.tree(), seat}, {&*move, 1});
      }
    }
    return true;
  } catch (const rules::Fault&) {
    return false;
  }
}

void drop_secret_offers(Actions& offers, const State& state, Seat seat) {
  if (world::includes(cards::real_seats(state.game.tree()), seat)) {
    return;
  }
  const rules::Game seen_by_all = state.game.view(world::spectator);
  std::map<std::string_view, bool> is_open;  // by verb
  std::erase_if(offers, [&](const Action& offer) {
    const auto [verdict, is_new] = is_open.try_emplace(offer.verb.text());
    verdict->second = is_new ? is_offered_openly(seen_by_all, seat, offer.verb) : verdict->second;
    const world::Node* piece = seen_by_all.tree().find(offer.fields.count("piece"_n));
    return !verdict->second ||
           (offer.fields.has("card"_n) && (piece == nullptr || piece->text("card"_n).empty()));
  });
}

bool may_answer_for(const State& state, const Admission& admission, Seat seat) {
  if (admission.seat) {
    return admission.seat == seat && state.seat(seat).text("occupant"_n) == "person" &&
           (admission.is_trusted || world::includes(state.people(), seat));
  }
  return world::includes(state.game.prompt()->seats & state.people(), seat) &&
         !state.seat(seat).has("remote"_n);
}

}  // namespace

std::vector<Asked> asked_through(const State& state, const Admission& admission) try {
  std::vector<Asked> asked;
  for (Seat seat = 0; state.in_play() && !state.game.prompt()->is_physical && seat < state.seat_count();
       ++seat) {
    if (!may_answer_for(state, admission, seat)) {
      continue;
    }
    const rules::Game seen = state.game.view(seat);
    Actions offers = seen.actions(seat);
    std::ranges::move(seen.asides(seat), std::back_inserter(offers));
    if (!admission.is_trusted) {
      drop_secret_offers(offers, state, seat);
    }
    asked.push_back({state, seat, admission.viewer(), std::move(offers)});
  }
  return asked;
} catch (const rules::Fault&) {
  return {};  // screens are offered nothing either, until the rules are mended
}

std::optional<Input> input_for(const Intent& intent, const std::vector<Asked>& seats) {
  std::optional<Input> input;
  for (const Asked& asked : seats) {
    std::optional<Move> move = intent(asked);
    if (!move) {
      continue;
    }
    if (input) {
      return std::nullopt;
    }
    move->action.ranges.clear();
    input =
        Input{"device",
              {{"seat", asked.seat}, {"action", world::to_json(move->action, asked.state.prompt_number())}},
              0,
              "sensor"};
    if (!move->thrown.empty()) {
      input->body["pips"] = json::value_from(move->thrown);
    }
  }
  return input;
}

}  // namespace feltwork::table
