// Playing to a trick in a game where nobody can see that a real hand follows suit. The table believes each
// card, notes each suit that a player fails to follow, and asks if that player later plays the suit.
#pragma once

#include "rules/builtins.h"

namespace feltwork::cards {

void add_play_step(rules::Builtins& builtins);

}  // namespace feltwork::cards
