#include "vision/markers/detector.h"

#include <algorithm>

#include "vision/markers/outline.h"
#include "vision/order.h"

namespace feltwork::vision {
namespace {

constexpr int min_frame_side_px = 8;
constexpr int min_reduced_side_px = 48;
constexpr double any_reach_px = max_side_px;
constexpr double final_reach_px = 3;
constexpr double narrowing = 4;

bool is_searchable(GreyView frame) {
  return frame.pixels != nullptr && std::min(frame.width, frame.height) >= min_frame_side_px &&
         frame.stride >= frame.width && within_size_limit(frame.width, frame.height) &&
         std::int64_t{frame.stride} * frame.height <= INT32_MAX;
}

Quad enlarged(Quad quad, int scale) {
  const double shift = (scale - 1) / 2.0;
  for (Point& corner : quad) {
    corner = scale * corner + Point{shift, shift};
  }
  return quad;
}

Marker as_marker(const Quad& clockwise, const CodeMatch& match, bool mirrored) {
  Marker marker{.id = match.id, .mirrored = mirrored};
  for (int corner = 0; corner < 4; ++corner) {
    marker.corners[corner] = clockwise[(match.turns + (mirrored ? 4 - corner : corner)) % 4];
  }
  return marker;
}

}  // namespace

std::vector<Marker> MarkerDetector::detect(GreyView frame) {
  sightings_.clear();
  if (!is_searchable(frame)) {
    return {};
  }
  // The reduced levels find large markers whose edges are too soft for the threshold's small window.
  GreyView image = frame;
  int scale = 1;
  for (Thresholded& level : levels_) {
    threshold(image, level);
    search(frame, level.dark, scale);
    search(frame, level.darkest, scale);
    image = level.reduced.view();
    scale *= tile_px;
    if (std::min(image.width, image.height) < min_reduced_side_px) {
      break;
    }
  }
  return name_sightings();
}

void MarkerDetector::search(GreyView frame, const BitImage& bits, int scale) {
  for (const Blob& blob : find_blobs(bits, blob_memory_)) {
    const auto outline = rough_quad(blob);
    if (!outline) {
      continue;
    }
    const Quad rough = enlarged(*outline, scale);
    const auto holds_it = [middle = centre(rough)](const Sighting& seen) {
      const Point gap = middle - centre(seen.corners);
      return dot(gap, gap) < signed_area(seen.corners) && contains(seen.corners, middle);
    };
    if (std::ranges::any_of(sightings_, holds_it)) {
      continue;
    }
    if (const auto sighting = examine(frame, rough)) {
      sightings_.push_back(*sighting);
    }
  }
}

std::optional<MarkerDetector::Sighting> MarkerDetector::examine(GreyView frame, const Quad& rough) const {
  const int cells = decoder_.family().cells();
  auto fitted = fit_edges(frame, rough, cells, any_reach_px);
  if (!fitted) {
    return std::nullopt;
  }
  const auto reading = decoder_.read(frame, *fitted);
  if (!reading) {
    return std::nullopt;
  }
  const auto refit = [&](double max_reach_px) {
    fitted = fit_edges(frame, fitted->corners, cells, max_reach_px).value_or(*fitted);
  };
  refit(any_reach_px);
  // A search places a sharp edge only to a sixth of its reach, so the next may not be much narrower.
  const Quad& quad = fitted->corners;
  double reach_px = std::max(length(side_of(quad, 0)), length(side_of(quad, 1))) / cells;
  while (reach_px > narrowing * final_reach_px) {
    reach_px /= narrowing;
    refit(reach_px);
  }
  refit(final_reach_px);
  return Sighting{fitted->corners, *reading};
}

// Some ArUco codes are mirror images of others. Those go the way that most markers of the frame go.
std::vector<Marker> MarkerDetector::name_sightings() const {
  int mirrored_lead = 0;
  for (const Sighting& sighting : sightings_) {
    mirrored_lead += int{sighting.reading.mirrored.has_value()} - int{sighting.reading.plain.has_value()};
  }
  const bool frame_is_mirrored = mirrored_lead > 0;
  std::vector<Marker> markers;
  for (const auto& [corners, reading] : sightings_) {
    const bool mirrored = reading.mirrored && (frame_is_mirrored || !reading.plain);
    if (mirrored == frame_is_mirrored || decoder_.codes_are_sparse()) {
      markers.push_back(as_marker(corners, mirrored ? *reading.mirrored : *reading.plain, mirrored));
    }
  }
  sort_rising(markers, &Marker::id);
  return markers;
}

}  // namespace feltwork::vision
