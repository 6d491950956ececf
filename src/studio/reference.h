// The table of built-ins, written out: for the studio's completion and forms, and as docs/reference.md.
#pragma once

#include "rules/builtins.h"

namespace feltwork::studio {

json::object reference_json(const rules::Builtins& builtins);
std::string reference_markdown(const rules::Builtins& builtins);

}  // namespace feltwork::studio
