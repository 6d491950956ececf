// A game that is being written, as the studio sends it with each request. The host keeps nothing of it.
#pragma once

#include "table/catalog.h"
#include "table/state.h"

namespace feltwork::studio {

// The refusal of a draft that has errors.
class BadGame : public rules::Refusal {
 public:
  explicit BadGame(rules::Problems problems);
  const rules::Problems& problems() const { return problems_; }

 private:
  rules::Problems problems_;
};

json::object to_json(const rules::Problem& problem);
json::array to_json(const rules::Problems& problems);

// From a request's `files`, and its `assets` or `media`.
table::Draft draft_in(const json::object& request);

// Throws BadGame if it has errors.
rules::SharedDefinition compiled(const table::Draft& draft, const table::Catalog& catalog);

// A table for the request's draft, `seats` and `options`, which has not started.
table::State table_for(const json::object& request, const table::Catalog& catalog);

json::object lint(const json::object& request, const table::Catalog& catalog);

// {flow, node}
json::object to_json(const rules::Definition& game, const rules::FlowNode& node);

}  // namespace feltwork::studio
