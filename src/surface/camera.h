// One camera over the table: its calibration, what is wrong with its picture, and its markers in millimetres.
#pragma once

#include <string_view>

#include "surface/calibration.h"
#include "surface/knocks.h"
#include "surface/surface.h"
#include "vision/cards/seen_card.h"

namespace feltwork::surface {

struct Frame {
  Point size;  // in pixels
  std::vector<vision::Marker> markers;
  std::optional<vision::Thumbnail> thumbnail;
  std::vector<std::vector<Point>> outlines;            // of still things that are not the table
  std::optional<std::vector<vision::SeenCard>> cards;  // nothing if they were not looked for
};

// The frame's markers, as if they lay on the table. Those that would be far off it are left out.
std::vector<Sighting> sightings_in(const Frame& frame, const vision::Homography& to_table, Point table_size);

// The same for one card: nothing if it would be far off the table, or of no sensible size.
std::optional<vision::SeenCard> on_the_table(vision::SeenCard card, const vision::Homography& to_table,
                                             Point table_size);

class Camera {
 public:
  explicit Camera(Point table_size) : table_size_{table_size} {}

  // With nothing, it looks for the mat or the screen's markers again.
  void calibrate(std::optional<Calibration> calibration);
  const std::optional<Calibration>& calibration() const { return calibration_; }

  // Nothing is sighted before it is calibrated, or after a knock.
  std::vector<Sighting> see(const Frame& frame, Millis time);

  // Of "uncalibrated", "knocked", "dark", "glare" and "far", those that hold, the worst first.
  const std::vector<std::string_view>& hints() const { return hints_; }
  bool wants_targets() const { return !calibration_ || knocks_.knocked(); }

 private:
  void follow_markers(const Frame& frame);
  void measure_cards(const Frame& frame);
  bool is_far() const;
  void judge(const Frame& frame);

  Point table_size_;
  Point picture_size_;
  std::optional<Calibration> calibration_;
  std::optional<Calibration> candidate_;
  int frames_of_candidate_ = 0;
  bool reads_indices_ = false;
  bool has_seen_a_marked_card_ = false;
  std::optional<double> card_width_px_;  // of the ordinary cards that it has read lately
  KnockDetector knocks_;
  std::vector<std::string_view> hints_;
};

}  // namespace feltwork::surface
