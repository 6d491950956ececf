// What a camera over the table is told of its frame, as in docs/api.md.
#pragma once

#include "surface/camera.h"
#include "surface/reader.h"
#include "world/json.h"

namespace feltwork::table {

// Its hints, its calibration, and what each marker stands for.
json::object describe(const world::Tree& game, const surface::Camera& camera, const surface::Frame& frame,
                      const surface::Meanings& meanings);

}  // namespace feltwork::table
