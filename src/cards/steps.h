// The card primitives as steps that a game's flows can name.
#pragma once

#include "rules/builtins.h"

namespace feltwork::cards {

void add_steps(rules::Builtins& builtins);

}  // namespace feltwork::cards
