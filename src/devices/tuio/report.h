// A TUIO state in words, for programs and for people.
#pragma once

#include <string>

#include "devices/tuio/state.h"

namespace feltwork::devices {

// On one line: {objects: [{session, symbol, x, y, angle}], cursors: [{session, x, y}],
// blobs: [{session, x, y, angle, width, height, area}]}.
std::string to_json(const TuioState& state);

// The counts, then a line for each thing.
std::string to_text(const TuioState& state);

}  // namespace feltwork::devices
