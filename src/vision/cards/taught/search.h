// Peels a frame's cards off one by one. Each that is found hides part of others, and tells their size.
#pragma once

#include "vision/cards/taught/fitting.h"
#include "vision/cards/taught/segments.h"

namespace feltwork::vision::taught {

// Each match was judged as if all those before it lay on top.
std::vector<Match> search(const Planes& planes, std::vector<Segment> segments, const Fitter& fitter,
                          double aspect);

}  // namespace feltwork::vision::taught
