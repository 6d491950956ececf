// The levels that a host keeps, so that a link to one works. Each is a journal of one record, named after
// its content, so keeping it twice costs nothing and none ever changes.
#pragma once

#include "table/level.h"
#include "table/table.h"

namespace feltwork::table {

// Answers with its id as `level`, once it is on disk.
void keep_level(const Services& services, const Level& level, Reply reply);

// Answers with its file.
void fetch_level(const Services& services, std::string_view id, Reply reply);

// Whether the journal of this name is a level's, and no table's.
bool is_a_level(std::string_view journal);

}  // namespace feltwork::table
