#include "vision/markers/mat_tracker.h"

#include <algorithm>

#include "vision/markers/mat.h"

namespace feltwork::vision {
namespace {

// One marker fixes the tilt so poorly that the table would lurch, unless the marker is large in the frame.
constexpr double min_lone_marker_px = 60;

bool is_enough(std::span<const Correspondence> corners) {
  return corners.size() > 4 || length(corners[0].image - corners[1].image) >= min_lone_marker_px;
}

}  // namespace

std::optional<MatView> MatTracker::track(GreyView frame, double time_s) {
  std::vector<Correspondence> plain;
  std::vector<Correspondence> flipped;
  for (const Marker& marker : detector_.detect(frame)) {
    const auto printed = std::ranges::find(mat_markers(), marker.id, &MatMarker::id);
    if (printed == mat_markers().end()) {
      continue;
    }
    for (int corner = 0; corner < 4; ++corner) {
      const Point seen = marker.corners[corner];
      if (marker.mirrored) {
        flipped.push_back({printed->corners[corner], {frame.width - 1 - seen.x, seen.y}});
      } else {
        plain.push_back({printed->corners[corner], seen});
      }
    }
  }
  const bool mirrored = flipped.size() > plain.size();
  const std::vector<Correspondence>& corners = mirrored ? flipped : plain;
  if (corners.empty() || !is_enough(corners)) {
    return std::nullopt;
  }
  auto view = plane_.track(corners, frame.width, frame.height, time_s);
  if (!view || !is_enough(view->fit.inliers)) {
    return std::nullopt;
  }
  const int markers = static_cast<int>(view->fit.inliers.size() + 3) / 4;
  return MatView{std::move(*view), markers, mirrored};
}

}  // namespace feltwork::vision
