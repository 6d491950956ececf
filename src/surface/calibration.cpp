#include "surface/calibration.h"

#include <algorithm>

#include "vision/geometry/consensus.h"
#include "vision/markers/mat.h"

namespace feltwork::surface {
namespace {

constexpr int first_target_marker = 576;  // after the mat's
constexpr double target_share = 0.11;     // of the table's shorter side
constexpr double target_reach = 0.36;     // from the middle, as a share of each side
constexpr std::size_t fewest_markers = 3;
constexpr double tolerance_px = 3;
constexpr double smallest_area_px = 2500;

struct Known {
  int marker;
  Quad corners;
};

std::vector<Known> on_the_mat() {
  std::vector<Known> known;
  for (const auto& [id, corners] : vision::mat_markers()) {
    known.push_back(
        {id, mapped({{1, 0, 0, 0, -1, 0, 0, 0, 1}}, corners)});  // the mat's y runs away from its reader
  }
  return known;
}

std::vector<Known> on_the_screen(Point size) {
  std::vector<Known> known;
  for (const Target& target : screen_targets(size)) {
    known.push_back({target.marker, corners_of({target.side_mm, target.side_mm}, target.middle)});
  }
  return known;
}

std::optional<Calibration> fit(std::span<const vision::Marker> markers, const std::vector<Known>& known,
                               Calibration::By by) {
  std::vector<vision::Correspondence> matches;
  for (const vision::Marker& marker : markers) {
    const auto found = std::ranges::find(known, marker.id, &Known::marker);
    for (std::size_t corner = 0; found != known.end() && corner < marker.corners.size(); ++corner) {
      matches.push_back({found->corners[corner], marker.corners[corner]});
    }
  }
  const auto agreed =
      matches.size() >= 4 * fewest_markers ? vision::find_consensus(matches, tolerance_px) : std::nullopt;
  if (!agreed || agreed->inliers.size() < 4 * fewest_markers) {
    return std::nullopt;
  }
  return Calibration{by, agreed->plane_to_image, inverse(agreed->plane_to_image)};
}

}  // namespace

std::vector<Target> screen_targets(Point size) {
  std::vector<Target> targets;
  for (const double row : {-1, 0, 1}) {
    for (const double column : {-1, 0, 1}) {
      if (row != 0 || column != 0) {
        targets.push_back(
            {first_target_marker + static_cast<int>(targets.size()),
             {std::round(column * target_reach * size.x), std::round(row * target_reach * size.y)},
             std::round(target_share * std::min(size.x, size.y))});
      }
    }
  }
  return targets;
}

Quad corners_of(Point size, Point middle) {
  const Point half = 0.5 * size;
  return {middle - half, middle + Point{half.x, -half.y}, middle + half, middle + Point{-half.x, half.y}};
}

std::optional<Calibration> calibration_from(const Quad& corners, Point size) {
  const double area = vision::signed_area(corners);
  for (int side = 0; side < 4; ++side) {
    if (area * cross(vision::side_of(corners, side), vision::side_of(corners, side + 1)) <= 0) {
      return std::nullopt;
    }
  }
  if (std::abs(area) < smallest_area_px) {
    return std::nullopt;
  }
  return Calibration{Calibration::By::corners, vision::between(corners_of(size), corners),
                     vision::between(corners, corners_of(size))};
}

std::optional<Calibration> calibration_from(std::span<const vision::Marker> markers, Point size) {
  static const std::vector<Known> mat = on_the_mat();
  const std::optional<Calibration> by_screen = fit(markers, on_the_screen(size), Calibration::By::screen);
  return by_screen ? by_screen : fit(markers, mat, Calibration::By::mat);
}

}  // namespace feltwork::surface
