// Card play for two pairs of partners, by the rules of thumb that a player learns in a first season.
#pragma once

#include "rules/builtins.h"

namespace feltwork::cards {

// One of the offers to `play`. A side that `draws_trumps` leads them while the other may have some.
rules::Action play_by_thumb(const world::Tree& view, world::Seat seat, const rules::Actions& offers,
                            bool draws_trumps);

// The same, for a game with no bidding.
rules::Action easy_trick_bot(const world::Tree& view, world::Seat seat, const rules::Actions& offers);

}  // namespace feltwork::cards
