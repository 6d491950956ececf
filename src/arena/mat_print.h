// Tells the print of the mat of markers from what is drawn on a sheet that lies on it.
#pragma once

#include <string>

#include "vision/geometry/polygon.h"

namespace feltwork::arena {

// Each with room for an error in the mat's pose.
std::vector<vision::Box> marker_squares();

// Whether a shape, in the mat's frame, is what shows of a marker, the frame or the panel.
bool is_mats_print(const vision::Polygon& shape);

// A sheet that hangs over the mat makes one page with it, which takes in some of the table. That shows as
// pale patches. The colour is #rrggbb.
bool is_table_beside_mat(const vision::Polygon& shape, const std::string& colour);

}  // namespace feltwork::arena
