// What each marker stands for at a table.
#pragma once

#include "surface/reader.h"
#include "table/state.h"

namespace feltwork::table {

// The printed cards and pieces, and over those what the table has been taught.
surface::Meanings marker_meanings(const State& state);

}  // namespace feltwork::table
