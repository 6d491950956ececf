// Gestures as lines on a screen: the wand's twin, and the practice page's picture.
#pragma once

#include <span>
#include <vector>

#include "devices/motion/trace.h"
#include "vision/geometry/point.h"

namespace feltwork::devices {

// From 0 to 1: how well a finger followed a shape, at any size, place and speed. Direction matters, and a
// closed shape may start anywhere. A stroke that goes nowhere, or holds what is not a number, gets 0.
double stroke_quality(std::span<const vision::Point> shape, std::span<const vision::Point> drawn);

// What a movement from rest to rest looked like to the one who made it: at most 48 points within 0 to 100,
// y down. Empty if nothing moved.
std::vector<vision::Point> shape_of(const Trace& trace);

}  // namespace feltwork::devices
