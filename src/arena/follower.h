// Key-frames a part without mass towards where it should be: never at a jump, and never faster than it may
// go.
#pragma once

#include "arena/space.h"

namespace feltwork::arena {

// Where a body stands and how high its lift is; or how fast each of those changes, in a second.
struct Stance {
  Spot spot;
  double lift = 0;

  bool operator==(const Stance&) const = default;
};

// `from` after so long at that speed.
Stance advanced(const Stance& from, const Stance& speed, double seconds);

// The change that leads from one to the other, turning the shorter way.
Stance between(const Stance& from, const Stance& to);

// The most that such a change moves any point within `reach` of the origin.
double extent(const Stance& change, double reach);

struct Aim {
  Stance stance;
  Stance speed;
};

class Follower {
 public:
  // `top_speed` bounds that of every point within `reach`.
  Follower(const Stance& start, double reach, double top_speed)
      : stance_{start}, reach_{reach}, top_speed_{top_speed} {}

  // False if it is there, and has not moved.
  bool follow(const Aim& aim, double seconds);

  const Stance& stance() const { return stance_; }

 private:
  Stance stance_;
  Stance speed_;
  double reach_;
  double top_speed_;
};

}  // namespace feltwork::arena
