// The detector's third stage: rough corners for a blob that is shaped like a marker.
#pragma once

#include <optional>

#include "vision/geometry/point.h"
#include "vision/markers/blobs.h"

namespace feltwork::vision {

// Clockwise, and good to a pixel or two.
std::optional<Quad> rough_quad(const Blob& blob);

// Whether the quad is convex and clockwise, and wide enough to hold a code.
bool could_be_marker(const Quad& quad);

}  // namespace feltwork::vision
