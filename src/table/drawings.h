// The inputs by which people put a drawing into an arena, as its page or as walls, and change a page.
#pragma once

#include "table/level.h"
#include "table/state.h"

namespace feltwork::table {

struct Transaction;

// For a page, the journal gets the shapes, and the id of the kept level that has their picture, if any. Else
// it gets the walls as they are cut, which is slow work for any thread. With `on_mat`, the level's page is
// the whole table, as a camera saw it.
Input drawing_input(const State& state, Level level, const std::string& kept_as, bool on_mat,
                    std::string actor);

void lay_drawing(const Transaction& change);
void flip_shape(const Transaction& change);
void mark_page(const Transaction& change);

}  // namespace feltwork::table
