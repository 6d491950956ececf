// Pilotta's C++ steps and its bot. The flows that use them are in game.xml.
#pragma once

#include "rules/builtins.h"

namespace feltwork::pilotta {

void add_steps(rules::Builtins& builtins);

}  // namespace feltwork::pilotta
