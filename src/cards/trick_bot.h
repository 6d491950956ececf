// Card play for two pairs of partners: from a seat's view and its offers to one of those offers.
#pragma once

#include "cards/trick_search.h"
#include "rules/builtins.h"

namespace feltwork::cards {

// One of the offers to `play`. Place 0 is the seat.
rules::Action play_by_thumb(const world::Tree& view, world::Seat seat, const rules::Actions& offers,
                            Drawing drawing);

// Nothing unless all the cards have been dealt to the four hands, and the seat knows its own.
std::optional<rules::Advice> play_by_search(const world::Tree& view, const Course& course,
                                            const rules::Actions& offers, const Stakes& stakes,
                                            rules::Effort effort, rules::Generator& generator);

// As `Builtin::lacks`.
std::string lacks_partners(const rules::Definition& game);

// For a game with no bidding.
void add_trick_bot(rules::Builtins& builtins);

}  // namespace feltwork::cards
