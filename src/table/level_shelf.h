// The levels that a host keeps, so that a link to one works. Each is a journal of one record, named after
// its content, so keeping it twice costs nothing and none ever changes.
#pragma once

#include "table/level.h"
#include "table/table.h"

namespace feltwork::table {

constexpr std::int64_t room_for_levels = std::int64_t{2} << 30;  // bytes, in all

// Answers with its id as `level`, once it is on disk. A new one that would pass the room is `levels_full`.
// It may be called from any thread, and answers on the loop.
void keep_level(const Services& services, const Level& level, Reply reply,
                std::int64_t room = room_for_levels);

// Answers with its file.
void fetch_level(const Services& services, std::string_view id, Reply reply);

// Whether the journal of this name is the levels', and no table's.
bool is_a_level(std::string_view journal);

}  // namespace feltwork::table
