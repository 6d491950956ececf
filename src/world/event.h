// Something that happened during a transaction, for screens to show and agents to hear.
#pragma once

#include <vector>

#include "world/attributes.h"

namespace feltwork::world {

struct Event {
  Name kind;
  Attributes details;
  Audience audience = everyone;  // who learns that it happened; each detail has its own too

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace feltwork::world
