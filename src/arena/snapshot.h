// How the arena looks at one tick.
#pragma once

#include <vector>

#include "arena/space.h"

namespace feltwork::arena {

struct PartPose {
  int body = 0;
  int part = 0;
  bool is_seen = false;    // by a camera
  bool is_urgent = false;  // someone is steering it, or it is real
  Pose pose;
};

struct Shot {
  int id = 0;
  Point3 place;
};

// Worth a sound and a spark.
struct Bump {
  enum class Kind : std::uint8_t { knock, firing, strike };

  Kind kind = Kind::knock;
  Point3 place;
  double strength = 0;  // from 0 to 1
};

struct Snapshot {
  Tick tick = 0;
  std::vector<PartPose> poses;  // by body, and then by part
  std::vector<Shot> shots;
  std::vector<Bump> bumps;  // since the last snapshot
};

std::uint64_t hash(const Snapshot& snapshot);

}  // namespace feltwork::arena
