// A whole journal put to use: replayed as a check, or shown to one viewer step by step.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "table/advance.h"

namespace feltwork::table {

// Runs the inputs again and gives the last state. Throws at the first record whose patches or events differ.
State replay(std::span<const std::string> records, const Catalog& catalog);

// The first view of the seat that this actor now has, or a spectator's, and each patch and event since.
json::object history(std::span<const std::string> records, std::string_view actor, const Catalog& catalog);

// A recording as a file: one record a line.
std::string as_lines(std::span<const std::string> records);

// Plays a table of bots to its end, on a clock of its own, and gives the journal. `request` is as for
// creation().
std::vector<std::string> record_bots(const Catalog& catalog, const json::object& request,
                                     std::string_view seed);

}  // namespace feltwork::table
