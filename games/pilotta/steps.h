// The parts of a deal, each of which adds its own steps.
#pragma once

#include "rules/builtins.h"

namespace feltwork::pilotta {

void add_auction_steps(rules::Builtins& builtins);
void add_aloud_steps(rules::Builtins& builtins);
void add_play_steps(rules::Builtins& builtins);
void add_match_steps(rules::Builtins& builtins);
void add_bot(rules::Builtins& builtins);

}  // namespace feltwork::pilotta
