// Sightings from any source, as tracked things on the table: still when they are at rest, prompt when they
// move, and remembered while a hand passes over them or a card lies on them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "vision/geometry/point.h"

namespace feltwork::surface {

using Millis = std::int64_t;

// The numbers from here up are no real marker's. They stand for cards that have none.
constexpr int first_unmarked = 2'000'000;

struct Sighting {
  int marker = 0;
  vision::Point place;  // of the marker's middle
  double radians = 0;   // clockwise, of its top edge
  double side_mm =
      0;  // as it seems on the table, so larger if it is held above it; 0 if the source cannot tell
  vision::Point to_middle;  // from there to the middle of the thing that bears it, in the marker's own frame
};

struct Thing {
  std::string source;
  int marker = 0;
  vision::Point place;
  double radians = 0;
  double side_mm = 0;

  vision::Point origin;  // where it came from: its first place, or where it last answered
  Millis first_seen = 0;
  Millis last_seen = 0;
  Millis still_since = 0;
  int still_sightings = 0;
  double speed = 0;  // mm a second, between its last two sightings

  // It has answered a prompt, and answers no other until it has been moved or taken away.
  bool is_spent = false;

  std::vector<vision::Point> anchors;  // where its markers have been since it stopped

  bool is_at_rest() const;
  bool is_in_sight(Millis time) const;
};

class Surface {
 public:
  // All that one source sees at this time.
  void see(const std::string& source, std::span<const Sighting> sightings, Millis time);

  // Drops what has been out of sight for a while, unless something lies on it.
  void forget(Millis time);

  // In the order in which they came.
  const std::vector<Thing>& things() const { return things_; }

  // Whether it has been put down for good: it has lain still for longer than a card is flashed, or it was
  // stopping when another came to rest on top of it.
  bool is_settled(const Thing& thing, Millis time) const;

  // The same, and it is in sight. A piece is never taken to lie under another.
  bool has_settled_in_sight(const Thing& thing, Millis time) const;

  // Whether it is in sight, or would be but for something that lies on it.
  bool is_present(const Thing& thing, Millis time) const;

  void spend(int marker);

 private:
  bool is_covered(const Thing& thing) const;

  std::vector<Thing> things_;
};

}  // namespace feltwork::surface
