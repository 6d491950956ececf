// The mat's layout, shared by the printer and the tracker: a ring of tag36h11 markers.
//
// Lengths are millimetres of the A4 print. The origin is the centre; for one who reads the
// mat, x runs to the right, y away, and z up. Other papers and screens show the same shape at another scale.
#pragma once

#include <span>

#include "vision/geometry/point.h"

namespace feltwork::vision {

constexpr double mat_width_mm = 277;
constexpr double mat_height_mm = 190;
constexpr double mat_marker_mm = 30;  // the black square

// Only this panel in the middle is inked all over, which spares the printer two thirds of the page.
constexpr double mat_panel_width_mm = 183;
constexpr double mat_panel_height_mm = 96;
constexpr double mat_panel_radius_mm = 30;

struct MatMarker {
  int id = 0;
  Quad corners;  // in the order of a Marker's; every marker is upright as the mat is read
};

std::span<const MatMarker> mat_markers();

}  // namespace feltwork::vision
