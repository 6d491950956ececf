// What AR stands a table's game on: the ring of markers, a bundled picture, the shared screen, or the owner's
// own picture, which the table keeps.
#pragma once

#include "table/state.h"

namespace feltwork::table {

constexpr std::size_t largest_mat = 512 << 10;  // bytes

// Refuses anything but a JPEG file.
Input own_mat_input(std::string_view jpeg, std::int64_t width_mm, std::string actor);

// Refuses if the table has none.
std::string own_mat(const State& state);

}  // namespace feltwork::table
