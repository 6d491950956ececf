// Pieces, boards and dice as DHG and a game's XML know them.
#pragma once

#include "rules/builtins.h"

namespace feltwork::pieces {

void add_builtins(rules::Builtins& builtins);

}  // namespace feltwork::pieces
