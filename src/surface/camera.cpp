#include "surface/camera.h"

#include <algorithm>
#include <numeric>

#include "surface/marked_cards.h"

namespace feltwork::surface {
namespace {

constexpr int frames_to_agree = 3;
constexpr double same_place_mm = 6;

constexpr int dark_below = 40;  // the mean grey level
constexpr int blinding = 252;
constexpr int most_blinded_cells = 20;
constexpr double smallest_marker_px = 15;

// Only where their markers are: a fit to the few that cards leave uncovered is poor elsewhere.
bool agree(const Calibration& one, const Calibration& other, const Frame& frame) {
  return std::ranges::all_of(frame.markers, [&](const vision::Marker& marker) {
    const Point seen = vision::centre(marker.corners);
    return marker.id < first_prop_marker + prop_markers ||
           length(one.to_table(seen) - other.to_table(seen)) < same_place_mm;
  });
}

}  // namespace

void Camera::calibrate(std::optional<Calibration> calibration) {
  calibration_ = calibration;
  candidate_.reset();
  knocks_ = {};
}

// Corners that someone has tapped stand until the camera is knocked. The mat is followed wherever it goes.
void Camera::follow_markers(const Frame& frame) {
  const bool is_bound = calibration_ && calibration_->by != Calibration::By::mat && !knocks_.knocked();
  const std::optional<Calibration> seen =
      is_bound ? std::nullopt : calibration_from(frame.markers, table_size_);
  if (!seen || (!wants_targets() && agree(*seen, *calibration_, frame))) {
    candidate_.reset();
    return;
  }
  frames_of_candidate_ = candidate_ && agree(*seen, *candidate_, frame) ? frames_of_candidate_ + 1 : 1;
  candidate_ = seen;
  if (frames_of_candidate_ == frames_to_agree) {
    calibrate(seen);
  }
}

void Camera::judge(const Frame& frame) {
  hints_.clear();
  const auto hint = [&](bool holds, std::string_view name) {
    if (holds) {
      hints_.push_back(name);
    }
  };
  hint(!calibration_, "uncalibrated");
  hint(calibration_ && knocks_.knocked(), "knocked");
  if (const auto& grey = frame.thumbnail) {
    hint(std::accumulate(grey->begin(), grey->end(), 0) < dark_below * std::ssize(*grey), "dark");
    hint(std::ranges::count_if(*grey, [](int level) { return level >= blinding; }) > most_blinded_cells,
         "glare");
  }
  if (calibration_) {
    const Quad marker = mapped(calibration_->to_picture, corners_of({card_marker_mm, card_marker_mm}));
    hint(std::abs(vision::signed_area(marker)) < smallest_marker_px * smallest_marker_px, "far");
  }
}

std::vector<Sighting> Camera::see(const Frame& frame, Millis time) {
  if (picture_size_.x > 0 && length(frame.size - picture_size_) > 0) {
    calibrate(std::nullopt);
  }
  picture_size_ = frame.size;
  follow_markers(frame);
  if (frame.thumbnail && calibration_) {
    knocks_.see(*frame.thumbnail, time);
  }
  judge(frame);
  return wants_targets() ? std::vector<Sighting>{} : sightings_in(frame, calibration_->to_table, table_size_);
}

std::vector<Sighting> sightings_in(const Frame& frame, const vision::Homography& to_table, Point table_size) {
  std::vector<Sighting> sightings;
  for (const vision::Marker& marker : frame.markers) {
    const Quad flat = mapped(to_table, marker.corners);
    const Point rightwards = vision::side_of(flat, 0) - vision::side_of(flat, 2);
    const double side_mm = std::sqrt(std::abs(vision::signed_area(flat)));
    if (length(vision::centre(flat)) < length(table_size) && side_mm < length(table_size)) {
      sightings.push_back({marker.id, vision::centre(flat), std::atan2(rightwards.y, rightwards.x), side_mm});
    }
  }
  return sightings;
}

}  // namespace feltwork::surface
