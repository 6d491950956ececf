// What a camera's frame says of the arena.
#pragma once

#include "arena/scene.h"
#include "surface/camera.h"
#include "surface/viewpoint.h"

namespace feltwork::arena {

// One frame of one camera.
struct Glance {
  // As it would be if it lay on the table, along the same line of sight.
  struct Marker {
    int id = 0;
    Spot spot;
    double side_mm = 0;
  };

  std::string camera;
  bool is_fixed = false;
  Point3 eye{};
  bool knows_height = true;  // a camera that looks straight down can only guess how high it is
  double focal_px = 0;
  std::vector<Marker> markers;
};

Glance glance_of(const std::string& camera, bool is_fixed, const surface::Viewpoint& viewpoint,
                 const surface::Frame& frame, Point table_size);

// Its outlines, on the table. One round a marker is a prop or the mat, and is left out.
std::vector<Outline> obstacles_in(const surface::Frame& frame, const surface::Viewpoint& viewpoint,
                                  Point table_size);

}  // namespace feltwork::arena
