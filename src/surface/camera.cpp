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
constexpr double narrowest_card_px = 58;  // at which an index is about 14 tall
constexpr double share_of_a_new_width = 0.05;
constexpr double least_card_mm = 10;

// Only where their markers are: a fit to the few that cards leave uncovered is poor elsewhere.
bool agree(const Calibration& one, const Calibration& other, const Frame& frame) {
  return std::ranges::all_of(frame.markers, [&](const vision::Marker& marker) {
    const Point seen = vision::centre(marker.corners);
    return marker.id < first_prop_marker + prop_markers ||
           length(one.to_table(seen) - other.to_table(seen)) < same_place_mm;
  });
}

// On a plain cloth the cards are all that there is to see, and each trick looks like the last one shifted.
KnockDetector::Cells cells_of_the_cards(const Calibration& calibration, Point picture_size) {
  constexpr double reach_mm = 190;  // from the table's middle
  KnockDetector::Cells cells;
  for (int y = 0; y < vision::thumbnail_height && calibration.by != Calibration::By::mat; ++y) {
    for (int x = 0; x < vision::thumbnail_width; ++x) {
      const Point seen{(x + 0.5) * picture_size.x / vision::thumbnail_width,
                       (y + 0.5) * picture_size.y / vision::thumbnail_height};
      cells[y * vision::thumbnail_width + x] = length(calibration.to_table(seen)) < reach_mm;
    }
  }
  return cells;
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

void Camera::measure_cards(const Frame& frame) {
  has_seen_a_marked_card_ =
      has_seen_a_marked_card_ || std::ranges::any_of(frame.markers, [](const vision::Marker& marker) {
        return marker.id < first_prop_marker;
      });
  if (!frame.cards) {
    return;
  }
  reads_indices_ = true;
  for (const vision::SeenCard& card : *frame.cards) {
    if (card.is_read() && card.anchors.size() > 1) {
      const double width_px = std::sqrt(std::abs(vision::signed_area(card.corners)) * card_mm.x / card_mm.y);
      card_width_px_ = std::lerp(card_width_px_.value_or(width_px), width_px, share_of_a_new_width);
    }
  }
}

// An index needs more pixels than a marker. Cards tell how many it has better than a calibration does, which
// may be of a table of any size.
bool Camera::is_far() const {
  const auto seen_px = [&](double side_mm) {
    const Quad square = mapped(calibration_->to_picture, corners_of({side_mm, side_mm}));
    return std::sqrt(std::abs(vision::signed_area(square)));
  };
  return reads_indices_ && !has_seen_a_marked_card_
             ? card_width_px_.value_or(seen_px(card_mm.x)) < narrowest_card_px
             : seen_px(card_marker_mm) < smallest_marker_px;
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
  hint(calibration_ && is_far(), "far");
}

std::vector<Sighting> Camera::see(const Frame& frame, Millis time) {
  if (picture_size_.x > 0 && length(frame.size - picture_size_) > 0) {
    calibrate(std::nullopt);
  }
  picture_size_ = frame.size;
  follow_markers(frame);
  if (frame.thumbnail && calibration_) {
    knocks_.see(*frame.thumbnail,
                card_width_px_ ? cells_of_the_cards(*calibration_, frame.size) : KnockDetector::Cells{},
                time);
  }
  measure_cards(frame);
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

std::optional<vision::SeenCard> on_the_table(vision::SeenCard card, const vision::Homography& to_table,
                                             Point table_size) {
  const auto is_near = [&](Point point) { return length(point) < length(table_size); };
  card.corners = mapped(to_table, card.corners);
  std::ranges::transform(card.anchors, card.anchors.begin(), to_table);
  const bool is_sound = !card.anchors.empty() && std::ranges::all_of(card.anchors, is_near) &&
                        std::ranges::all_of(card.corners, is_near) &&
                        std::abs(vision::signed_area(card.corners)) > least_card_mm * least_card_mm;
  return is_sound ? std::optional{std::move(card)} : std::nullopt;
}

}  // namespace feltwork::surface
