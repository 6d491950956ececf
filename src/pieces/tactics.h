// Paths and lines of sight as DHG knows them.
#pragma once

#include "rules/builtins.h"

namespace feltwork::pieces {

void add_tactics(rules::Builtins& builtins);

}  // namespace feltwork::pieces
