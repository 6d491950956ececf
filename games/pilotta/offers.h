// Finding, among a prompt's offers, the one that a bot means.
#pragma once

#include <algorithm>

#include "pilotta/calls.h"
#include "rules/action.h"

namespace feltwork::pilotta {

// Each is null if there is none.
inline const rules::Action* offered(const rules::Actions& offers, world::Name verb) {
  const auto found = std::ranges::find(offers, verb, &rules::Action::verb);
  return found != offers.end() ? &*found : nullptr;
}

inline const rules::Action* offer_to_raise_the_stake(const rules::Actions& offers) {
  const rules::Action* close = offered(offers, "close"_n);
  return close != nullptr ? close : offered(offers, "double_close"_n);
}

// At a table that bids aloud, a bid is the entering of the seat's own contract.
inline rules::Action offer_to_call(const rules::Actions& offers, Call call, world::Seat seat) {
  if (!call) {
    return *offered(offers, "pass"_n);
  }
  rules::Action action = *std::ranges::find_if(offers, [&](const rules::Action& offer) {
    return offer.fields.text("suit"_n) == cards::to_text(call->suit) &&
           offer.fields.count("stake"_n, open_stake) == open_stake &&
           offer.fields.count("team"_n, team_of(seat)) == team_of(seat);
  });
  action.fields.set({"points"_n, call->points});
  return action;
}

}  // namespace feltwork::pilotta
