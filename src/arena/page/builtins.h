// The page's elements, functions and hook.
#pragma once

#include "rules/builtins.h"

namespace feltwork::arena::page {

void add_builtins(rules::Builtins& builtins);

}  // namespace feltwork::arena::page
