// Counts a won pile from one photo of its cards, spread out. It changes nothing.
#pragma once

#include "table/catalog.h"
#include "table/state.h"
#include "vision/cards/seen_card.h"

namespace feltwork::table {

struct Pile {
  std::vector<vision::SeenCard> seen;
  std::vector<std::string> named;  // faces that a person vouches for
  std::optional<int> team;
  std::optional<bool> took_the_last;
};

// Gives the answer that docs/api.md describes, from what everyone knows. Refuses in a game without real cards
// that have points.
json::object count_pile(const State& state, const Pile& pile, const Catalog& catalog);

}  // namespace feltwork::table
