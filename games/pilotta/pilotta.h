// Pilotta's C++ steps and its bot. The flows that use them are in game.xml.
#pragma once

#include "cards/pile_rule.h"
#include "rules/builtins.h"

namespace feltwork::pilotta {

void add_steps(rules::Builtins& builtins);
cards::PileRule pile_rule();

}  // namespace feltwork::pilotta
