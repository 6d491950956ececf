#include "surface/track.h"

#include <numbers>

#include "surface/marked_cards.h"

namespace feltwork::surface {

using vision::Point;
using vision::SeenCard;

namespace {

// In diagonals of the card, since four taps do not tell how large the table really is.
constexpr double anchored_within = 0.035;
constexpr double corners_out_by = 0.1;
constexpr double same_place_within = 0.25;
constexpr double near_within = 0.45;
constexpr double longest_move = 2.5;

constexpr double same_size_within = 0.22;  // as a logarithm
constexpr double same_angle_within_radians = 0.2;
constexpr double cameras_agree_within_radians = 0.35;
constexpr Millis sliding_unseen_for_ms = 400;
constexpr Millis known_after_ms = 400;
constexpr int enough_frames = 3;
constexpr std::size_t most_anchors = 8;

constexpr float plain_from = 0.9F;  // the chance of a face, or of any
constexpr float known_from = 0.98F;
constexpr float moves_from = 0.6F;  // of presence: what is fainter is mostly pips and shadows
constexpr float alike_from = 0.85F;
constexpr float alike_while_sliding_from = 0.4F;
constexpr double cost_of_moving = 0.3;
constexpr double cost_of_a_diagonal = 0.1;
constexpr double cost_of_unlikeness = 0.6;

constexpr float half_life_ms = 1000;  // of a vote
constexpr float kept_by_a_move = 0.3F;

double angle_of(const SeenCard& card) {
  const Point rightwards = vision::side_of(card.corners, 0) - vision::side_of(card.corners, 2);
  return std::atan2(rightwards.y, rightwards.x);
}

double diagonal_of(const SeenCard& card) {
  return length(card.corners[2] - card.corners[0]);
}

bool is_whole(const SeenCard& card) {
  return card.anchors.size() > 1 && card.presence() >= plain_from;
}

bool are_alike_in_size(double one, double other) {
  return std::abs(std::log(one / other)) < same_size_within;
}

// A card looks the same when it is turned half round.
double turn_between(double one, double other) {
  return std::abs(std::remainder(one - other, std::numbers::pi));
}

}  // namespace

Track::Track(const SeenCard& card, Millis time) : last_seen_{time} {
  follow(card, time);
}

bool Track::has_enough_frames() const {
  return has_been_whole() ? frames_ > 1 : is_at_rest();
}

bool Track::is_at_rest() const {
  return still_frames_ >= enough_frames;
}

std::optional<Point> Track::known_as(Point anchor) const {
  const auto found = std::ranges::find_if(
      anchors_, [&](Point own) { return length(own - anchor) < anchored_within * diagonal_mm_; });
  return found != anchors_.end() ? std::optional{*found} : std::nullopt;
}

// An index that is half covered may be read upside down, which puts the corners anywhere. And where only one
// index is known, the other may be the next to be seen.
bool Track::is_in_place(const SeenCard& card) const {
  const double shift = length(vision::centre(card.corners) - middle_);
  if (std::ranges::any_of(card.anchors, [&](Point anchor) { return known_as(anchor).has_value(); })) {
    return card.anchors.size() == 1 || shift < same_place_within * diagonal_mm_;
  }
  return anchors_.size() == 1 && card.anchors.size() == 1 && shift < corners_out_by * diagonal_mm_ &&
         length(card.anchors.front() - anchors_.front()) > near_within * diagonal_mm_ &&
         turn_between(angle_of(card), radians_) < same_angle_within_radians && !is_contradicted_by(card);
}

bool Track::is_contradicted_by(const SeenCard& card) const {
  return known_face_ && card.confidence() >= plain_from && card.face() != known_face_;
}

bool Track::is_mistaken_for(const SeenCard& card, Millis time) const {
  return time - last_seen_ > sliding_unseen_for_ms &&
         votes_.likeness(card.chances) < alike_while_sliding_from;
}

bool Track::is_replaced_by(const SeenCard& card) const {
  return is_whole(card) && is_in_place(card) && is_contradicted_by(card);
}

std::optional<double> Track::distance_to(const SeenCard& card, Millis time) const {
  const double diagonals = length(vision::centre(card.corners) - middle_) / diagonal_mm_;
  if (diagonals > longest_move || is_replaced_by(card)) {
    return std::nullopt;
  }
  const float likeness = votes_.likeness(card.chances);
  const double cost = cost_of_a_diagonal * diagonals + cost_of_unlikeness * (1 - likeness);
  if (is_in_place(card)) {
    return cost;
  }
  // One blurred card is much like another, so only one that is close by gets the benefit of the doubt.
  const bool is_sliding =
      !has_rested_ && time - last_seen_ <= sliding_unseen_for_ms && diagonals < near_within;
  const bool may_have_moved = std::min(presence_, card.presence()) >= moves_from &&
                              are_alike_in_size(diagonal_mm_, diagonal_of(card)) &&
                              likeness >= (is_sliding ? alike_while_sliding_from : alike_from);
  return may_have_moved ? std::optional{cost_of_moving + cost} : std::nullopt;
}

void Track::place(const SeenCard& card) {
  corners_ = card.corners;
  middle_ = vision::centre(card.corners);
  radians_ = angle_of(card);
  diagonal_mm_ = diagonal_of(card);
  placed_by_ = card.anchors.size();
}

void Track::follow(const SeenCard& card, Millis time) {
  const bool has_moved = !is_in_place(card);
  if (has_moved) {
    anchors_.clear();
    still_frames_ = 0;
    still_since_ = time;
  }
  if (has_moved || card.anchors.size() >= std::max<std::size_t>(placed_by_, 2)) {
    place(card);
  }
  for (const Point anchor : card.anchors) {
    if (!known_as(anchor) && anchors_.size() < most_anchors) {
      anchors_.push_back(anchor);
    }
  }
  // Time under a hand or a card does not count: what was seen before is no worse for it.
  const auto elapsed_ms = static_cast<float>(std::min(time - last_seen_, sliding_unseen_for_ms));
  // Nor is it worse for a move, if it was seen at rest.
  votes_.fade(has_moved && !has_rested_ ? kept_by_a_move : std::exp2(-elapsed_ms / half_life_ms));
  votes_.add(card.chances);
  if (!known_face_ && time - still_since_ >= known_after_ms) {
    const SeenCard own{votes_.pooled()};
    known_face_ = own.confidence() >= known_from ? std::optional{own.face()} : std::nullopt;
  }
  presence_ = std::max(presence_, card.presence());
  frames_ = std::min(frames_ + 1, enough_frames);
  has_been_whole_ = has_been_whole_ || is_whole(card);
  still_frames_ = std::min(still_frames_ + 1, enough_frames);
  has_rested_ = has_rested_ || is_at_rest();
  last_seen_ = time;
}

bool Track::lies_with(const Track& other) const {
  return is_at_rest() && other.is_at_rest() &&
         length(middle_ - other.middle_) < same_place_within * diagonal_mm_ &&
         turn_between(radians_, other.radians_) < cameras_agree_within_radians;
}

bool Track::is_near(const Track& other) const {
  return length(middle_ - other.middle_) < near_within * diagonal_mm_;
}

bool Track::is_within(const Track& other) const {
  return std::ranges::all_of(anchors_, [&](Point anchor) {
    return vision::contains(other.corners_, anchor + corners_out_by * (other.middle_ - anchor));
  });
}

bool Track::is_as_large_as(const Track& other) const {
  return are_alike_in_size(diagonal_mm_, other.diagonal_mm_);
}

// Its size is given as that of the marker which such a card would bear, and only if two anchors vouch for it.
void Track::add_sightings(std::vector<Sighting>& sightings, const SeenCard& card, int marker) const {
  const double scale = std::sqrt(std::abs(vision::signed_area(card.corners)) / (card_mm.x * card_mm.y));
  const Point right{std::cos(radians_), std::sin(radians_)};
  for (const Point seen : card.anchors) {
    const Point anchor = known_as(seen).value_or(seen);  // a finger at its edge shifts an index a little
    const Point to_middle = middle_ - anchor;
    sightings.push_back({marker,
                         anchor,
                         radians_,
                         card.anchors.size() > 1 ? scale * card_marker_mm : 0,
                         {dot(right, to_middle), cross(right, to_middle)}});
  }
}

}  // namespace feltwork::surface
