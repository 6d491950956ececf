// What TUIO trackers see on their surfaces.
#pragma once

#include <cstdint>
#include <vector>

namespace feltwork::devices {

// Lengths are fractions of the surface's width and height, from its top left. All are finite, but a tracker
// may report a place outside 0 to 1.
struct TuioThing {
  int source = 0;            // numbers the trackers, whose sessions may clash
  std::int32_t session = 0;  // the same for as long as the thing stays on the surface
  std::int32_t symbol = 0;   // an object's marker
  float x = 0;
  float y = 0;
  float angle = 0;  // of an object or a blob, in radians, clockwise
  float width = 0;  // these three are a blob's
  float height = 0;
  float area = 0;

  bool operator==(const TuioThing&) const = default;
};

// Each is sorted by source, then by session. TUIO 2.0 calls them tokens, pointers and bounds.
struct TuioState {
  std::vector<TuioThing> objects;
  std::vector<TuioThing> cursors;
  std::vector<TuioThing> blobs;

  bool operator==(const TuioState&) const = default;
};

}  // namespace feltwork::devices
