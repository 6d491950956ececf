#include "arena/mat_print.h"

#include "vision/markers/mat.h"

namespace feltwork::arena {

using vision::length;
using vision::Point;

namespace {

constexpr double slack_mm = 5;
constexpr double frame_inset_mm = 1.5;  // to the middle of its two lines
constexpr double frame_radius_mm = 5;
constexpr double lozenge_reach_mm = 13;  // from a marker to the far side of the ornament beside it
constexpr double sample_mm = 1;

// What shows of the panel has a sheet's edge for the rest of its outline. A thin line is print only if nearly
// all of it follows an edge, so that a track may run near one.
constexpr double least_share_of_a_patch = 0.3;
constexpr double least_share_of_a_line = 0.8;
constexpr double thickest_line_mm = 5;

constexpr int pale_from = 96;  // of 255, in every channel

// From the edge of a rounded rectangle about the middle.
double distance_from(Point size, double radius, Point point) {
  const Point beyond{std::abs(point.x) - size.x / 2 + radius, std::abs(point.y) - size.y / 2 + radius};
  return std::abs(length({std::max(beyond.x, 0.0), std::max(beyond.y, 0.0)}) +
                  std::min(std::max(beyond.x, beyond.y), 0.0) - radius);
}

bool is_on_a_printed_edge(Point point) {
  constexpr Point frame{vision::mat_width_mm - 2 * frame_inset_mm,
                        vision::mat_height_mm - 2 * frame_inset_mm};
  constexpr Point panel{vision::mat_panel_width_mm, vision::mat_panel_height_mm};
  return distance_from(frame, frame_radius_mm, point) < slack_mm ||
         distance_from(panel, vision::mat_panel_radius_mm, point) < slack_mm;
}

}  // namespace

std::vector<vision::Box> marker_squares() {
  std::vector<vision::Box> squares;
  for (const vision::MatMarker& marker : vision::mat_markers()) {
    squares.push_back(vision::box_around(marker.corners).grown({slack_mm, slack_mm}));
  }
  return squares;
}

bool is_mats_print(const vision::Polygon& shape) {
  const vision::Ring& outline = shape.outline;
  const vision::Box box = vision::box_of(outline);
  const bool is_ornament = length(box.size()) < lozenge_reach_mm;
  const double reach = is_ornament ? lozenge_reach_mm : 0;
  if (std::ranges::any_of(marker_squares(), [&](const vision::Box& square) {
        return square.grown({reach, reach}).holds(box.low) && square.grown({reach, reach}).holds(box.high);
      })) {
    return true;
  }
  double all_mm = 0;
  double printed_mm = 0;
  Point from = outline.back();
  for (const Point to : outline) {
    const int samples = static_cast<int>(length(to - from) / sample_mm) + 1;
    for (int sample = 0; sample < samples; ++sample) {
      const bool is_printed = is_on_a_printed_edge(from + (sample + 0.5) / samples * (to - from));
      printed_mm += is_printed ? length(to - from) / samples : 0;
    }
    all_mm += length(to - from);
    from = to;
  }
  const bool is_line = vision::area(shape) < thickest_line_mm * all_mm / 2;
  return printed_mm > (is_line ? least_share_of_a_line : least_share_of_a_patch) * all_mm;
}

bool is_table_beside_mat(const vision::Polygon& shape, const std::string& colour) {
  const Point half{vision::mat_width_mm / 2.0, vision::mat_height_mm / 2.0};
  const auto is_light = [&](std::size_t place) {
    return std::stoi(colour.substr(place, 2), nullptr, 16) >= pale_from;
  };
  return !vision::Box{-1 * half, half}.holds(vision::box_of(shape.outline).middle()) && is_light(1) &&
         is_light(3) && is_light(5);
}

}  // namespace feltwork::arena
