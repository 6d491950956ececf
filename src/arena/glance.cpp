#include "arena/glance.h"

namespace feltwork::arena {
namespace {

constexpr double smallest_marker_mm = 4;

bool holds(const std::vector<Point>& convex, Point point) {
  int lefts = 0;
  for (std::size_t corner = 0; corner < convex.size(); ++corner) {
    lefts += cross(convex[(corner + 1) % convex.size()] - convex[corner], point - convex[corner]) > 0 ? 1 : 0;
  }
  return lefts == 0 || lefts == std::ssize(convex);
}

}  // namespace

Glance glance_of(const std::string& camera, bool is_fixed, const surface::Viewpoint& viewpoint,
                 const surface::Frame& frame, Point table_size) {
  Glance glance{camera,
                is_fixed,
                {viewpoint.below.x, -viewpoint.below.y, viewpoint.height_mm},
                viewpoint.knows_height,
                viewpoint.focal_px};
  for (const surface::Sighting& seen : surface::sightings_in(frame, viewpoint.to_table, table_size)) {
    if (seen.side_mm > smallest_marker_mm) {
      glance.markers.push_back({seen.marker, {seen.place.x, -seen.place.y, 0, -seen.radians}, seen.side_mm});
    }
  }
  return glance;
}

std::vector<Outline> obstacles_in(const surface::Frame& frame, const surface::Viewpoint& viewpoint,
                                  Point table_size) {
  std::vector<Outline> obstacles;
  for (const std::vector<Point>& seen : frame.outlines) {
    Outline outline;
    for (const Point corner : seen) {
      if (const Point place = viewpoint.to_table(corner); length(place) < length(table_size)) {
        outline.push_back({std::round(place.x), std::round(-place.y)});
      }
    }
    const auto is_within = [&](const vision::Marker& marker) {
      return holds(seen, vision::centre(marker.corners));
    };
    if (outline.size() == seen.size() && std::ranges::none_of(frame.markers, is_within)) {
      obstacles.push_back(std::move(outline));
    }
  }
  return obstacles;
}

}  // namespace feltwork::arena
