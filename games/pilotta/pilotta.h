// Pilotta's C++ steps and its bot. The flows that use them are in game.xml.
#pragma once

#include "bots/bot.h"
#include "rules/builtins.h"

namespace feltwork::pilotta {

void add_steps(rules::Builtins& builtins);

// Bids and plays by rules of thumb.
rules::Action easy_bot(const world::Tree& view, world::Seat seat, const rules::Actions& offers);

}  // namespace feltwork::pilotta
