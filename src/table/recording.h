// A whole journal put to use: replayed as a check, or shown to one viewer step by step.
#pragma once

#include <string>

#include "table/record.h"

namespace feltwork::table {

// Runs the inputs again and gives the last state. Throws at the first record whose patches or events differ.
State replay(Records records, const Catalog& catalog);

// The viewer's first view, and each patch and event that it has had since.
std::string history(Records records, world::Viewer viewer, const Catalog& catalog);

// A recording as a file: one record a line.
std::string as_lines(Records records);

// Plays a table of bots to its end, on a clock of its own, and gives the journal. `request` is as for
// creation().
std::vector<std::string> record_bots(const Catalog& catalog, const json::object& request,
                                     std::string_view seed);

}  // namespace feltwork::table
