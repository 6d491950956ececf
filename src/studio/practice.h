// The studio's practice table. Each request plays its moves from the start, so going back in time is sending
// fewer of them, and an edit shows at once.
#pragma once

#include "table/catalog.h"

namespace feltwork::studio {

// docs/api.md has the request and the answer.
json::object practise(const json::object& request, const table::Catalog& catalog);

}  // namespace feltwork::studio
