// A drawing as a file, as docs/sketch.md gives it.
#pragma once

#include "arena/drawing.h"
#include "world/json.h"

namespace feltwork::table {

constexpr std::size_t largest_level = 1 << 20;  // bytes

struct Level {
  arena::Drawing drawing;
  std::string name;
  int best_ms = 0;
  std::string picture;  // a JPEG file in Base64
};

// Its page is scaled to the longest side that a page can have. Refuses a file that is amiss, and says why.
Level level_from(const json::object& file);

json::object to_json(const Level& level);

}  // namespace feltwork::table
